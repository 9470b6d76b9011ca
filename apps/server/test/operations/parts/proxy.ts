import { Visitor } from '../../support/visitor';
import { burst, Forwarded, freshAddress, statusOf } from '../support';

const HTTPS = { 'x-forwarded-proto': 'https' };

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
    // A right guess would be given back, and these earn only one more in 30 s.
    const guess = (chain) =>
      new Forwarded(site.server, chain).call('POST', '/recoveries', {
        name: 'Nobody',
        code: 'x',
        password: 'plum pie at noon',
      });
    for (let count = 0; count < 10; count++) await guess(`${freshAddress()}, ${address}, 192.0.2.9`);
    const refused = await guess(address);
    expect(refused.status).toBe(429);
    expect(refused.body.retryAfterMs).toBeGreaterThan(1000);
    expect(refused.headers.get('retry-after')).toBe(String(Math.ceil(refused.body.retryAfterMs / 1000)));
    expect((await guess(freshAddress())).status).toBe(401);
  });

  it('when not trusted, cannot name new addresses to get round the limit on requests', async () => {
    const statuses = [];
    const invented = (index) => `X-Forwarded-For: 198.19.${index >> 8}.${index & 255}`;
    while (!statuses.includes(429) && statuses.length < 30_000)
      statuses.push(...(await burst(site.plain, 1000, '/metrics', invented)));
    expect(statuses.indexOf(429)).toBeGreaterThan(2900);
    expect(await statusOf(site.plain, '/readyz')).toBe(200);
    expect(site.plain.process.stderr.match(/CRUMBTRAIL_TRUSTED_PROXIES/g)).toHaveLength(1);
  });
}
