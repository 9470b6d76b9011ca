import { Visitor } from '../../support/visitor';
import { burst, freshAddress, seenFrom, statusOf } from '../support';

const HTTPS = { 'x-forwarded-proto': 'https' };

/** Wrong guesses earn only one more in 30 s. */
const guess = (server, chain) =>
  new Visitor(seenFrom(server, chain)).call('POST', '/recoveries', {
    name: 'Nobody',
    code: 'x',
    password: 'plum pie at noon',
  });

export function proxyTests(site) {
  const enter = async (server, headers) =>
    (await new Visitor(server).call('POST', '/guests', { name: 'Ada' }, headers)).headers;

  it('is believed about HTTPS, which brings a Secure cookie and HSTS', async () => {
    const headers = await enter(site.server, HTTPS);
    expect(headers.get('set-cookie')).toMatch(/; Secure$/);
    expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
  });

  it('brings neither under plain HTTP, or when it is not trusted', async () => {
    for (const headers of [await enter(site.server, { 'x-forwarded-proto': 'http' }), await enter(site.plain, HTTPS)]) {
      expect(headers.get('set-cookie')).not.toContain('Secure');
      expect(headers.get('strict-transport-security')).toBeNull();
    }
  });

  it.each(['/', '/api/v1/site', '/api/v1/nothing', '/api/v1/tables/%zz'])(
    'sends the other headers with %s',
    async (path) => {
      const { headers } = await fetch(site.plain.origin + path, { method: 'HEAD' });
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
        'cross-origin-resource-policy': 'same-origin',
        'permissions-policy': expect.stringContaining('camera=()'),
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      });
    },
  );

  it('limits each visitor behind it apart, whatever they put in front of their own address', async () => {
    const address = freshAddress();
    for (let count = 0; count < 10; count++) await guess(site.server, `${freshAddress()}, ${address}, 192.0.2.9`);
    const refused = await guess(site.server, address);
    expect(refused.status).toBe(429);
    expect(refused.body.retryAfterMs).toBeGreaterThan(1000);
    expect(refused.headers.get('retry-after')).toBe(String(Math.ceil(refused.body.retryAfterMs / 1000)));
    expect((await guess(site.server, freshAddress())).status).toBe(401);
  });

  it('may pipeline a visitor’s requests, which are limited while the probes are not', async () => {
    const [statuses, address] = [[], freshAddress()];
    while (!statuses.includes(429) && statuses.length < 30_000)
      statuses.push(...(await burst(site.server, 1000, '/api/v1/nothing', `X-Forwarded-For: ${address}`)));
    expect(statuses.indexOf(429)).toBeGreaterThan(2900);
    expect(await statusOf(site.server, '/readyz', { 'x-forwarded-for': address })).toBe(200);
  });

  it('when not trusted, cannot name new addresses to get round a limit', async () => {
    for (let count = 0; count < 10; count++) await guess(site.plain, freshAddress());
    expect((await guess(site.plain, freshAddress())).status).toBe(429);
    expect(site.plain.process.stderr.match(/CRUMBTRAIL_TRUSTED_PROXIES/g)).toHaveLength(1);
  });
}
