import { addressKeyOf, Proxies, readSubnets } from './proxies';

const proxies = new Proxies(['private', '2001:db8:ffff::1'].flatMap(readSubnets));

it.each([
  ['10.1.2.3', true],
  ['::ffff:172.18.0.2', true],
  ['2001:db8:ffff::1', true],
  ['172.32.0.1', false],
  ['127.0.0.1', false],
  ['', false],
])('trusts "%s": %s', (address, isTrusted) => expect(proxies.trusts(address)).toBe(isTrusted));

it.each([
  ['198.51.100.1, 203.0.113.7', '203.0.113.7'],
  ['198.51.100.1, 203.0.113.7, 10.0.0.2', '203.0.113.7'],
  ['192.168.1.5', '192.168.1.5'],
  ['203.0.113.7:4711', '203.0.113.7'],
  ['[2001:db8::7]:4711', '2001:db8::7'],
  ['203.0.113.7, unknown', '10.0.0.1'],
  ['', '10.0.0.1'],
])('finds the visitor in "%s"', (header, visitor) => expect(proxies.visitorBehind('10.0.0.1', header)).toBe(visitor));

it.each([
  ['203.0.113.7', '203.0.113.7'],
  ['::ffff:203.0.113.7', '203.0.113.7'],
  ['2001:DB8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:db8:0:1::9', '2001:db8:0:1::/64'],
  ['2001:db8::1:0:0:9', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::', '0:0:0:0::/64'],
])('counts %s as %s', (address, payer) => expect(addressKeyOf(address)).toBe(payer));
