import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP, isIPv4, isIPv6 } from 'node:net';

export interface Subnet {
  readonly address: string;
  readonly bits: number;
}

const NAMED_RANGES = new Map([
  ['loopback', ['127.0.0.0/8', '::1']],
  ['private', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

/** Reads an address, a range, or a name for several. Null for anything else, and for a range that holds everyone. */
export function readSubnets(text: string): Subnet[] | null {
  const named = NAMED_RANGES.get(text);
  if (named) return named.flatMap((range) => readSubnets(range) ?? []);
  const [, address = '', prefix] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const width = isIPv4(address) ? 32 : 128;
  const bits = Number(prefix ?? width);
  return isIP(address) && bits > 0 && bits <= width ? [{ address, bits }] : null;
}

/** The proxies that are trusted to say where a request came from. */
export class Proxies {
  private readonly trusted = new BlockList();

  constructor(private readonly subnets: readonly Subnet[]) {
    for (const { address, bits } of subnets) this.trusted.addSubnet(address, bits, familyOf(address));
  }

  trusts(address: string): boolean {
    return this.subnets.length > 0 && isIP(address) !== 0 && this.trusted.check(address, familyOf(address));
  }

  /**
   * Each proxy appends whom it heard from, and anything before that is the visitor's own invention. So this reads from the
   * end, and stops at the first address that is not a trusted proxy's.
   */
  visitorBehind(proxy: string, forwardedFor: string): string {
    let visitor = proxy;
    for (const entry of forwardedFor.split(',').reverse()) {
      const address = withoutPort(entry.trim());
      if (!isIP(address)) break;
      visitor = address;
      if (!this.trusts(address)) break;
    }
    return visitor;
  }
}

/** For a request that has passed RequestHooks, which drops this header unless a trusted proxy sent it. */
export function cameByHttps(headers: IncomingHttpHeaders): boolean {
  return /^https\s*(,|$)/i.test(String(headers['x-forwarded-proto']));
}

/** What counts as one address: an IPv4 one however it is spelt, or an IPv6 network, since one home has a whole /64. */
export function addressKeyOf(address: string): string {
  if (!isIPv6(address)) return address;
  const { hostname } = new URL(`http://[${address.replace(/%.*/, '')}]`);
  const [head = [], tail = []] = hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  if (groups.slice(0, 6).join(':') !== '0:0:0:0:0:ffff') return `${groups.slice(0, 4).join(':')}::/64`;
  return groups
    .slice(6)
    .flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 0xff])
    .join('.');
}

/** For a result of {@link addressKeyOf}. */
export function isLoopbackKey(key: string): boolean {
  return key.startsWith('127.') || key === '0:0:0:0::/64';
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv4(address) ? 'ipv4' : 'ipv6';
}

function withoutPort(entry: string): string {
  return /^\[(.+)\](:\d+)?$/.exec(entry)?.[1] ?? /^([\d.]+):\d+$/.exec(entry)?.[1] ?? entry;
}
