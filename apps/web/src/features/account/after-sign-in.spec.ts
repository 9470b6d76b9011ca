import { addressAfterSignIn } from './after-sign-in';

const SITE = 'https://cards.example';
const after = (next) => new URL(addressAfterSignIn(new URL(`${SITE}/account/#next=${encodeURIComponent(next)}`)), SITE);

it('returns to the page that asked, with its fragment', () => {
  expect(after('/table/abc?x=1#key').href).toBe(`${SITE}/table/abc?x=1#key`);
});

it.each(['https://other.example/', '//other.example', '/\\other.example', '@other.example', 'javascript:alert(1)'])(
  'stays on the site for %s',
  (next) => {
    const { origin, pathname } = after(next);
    expect([origin, new URL(pathname, SITE).origin]).toEqual([SITE, SITE]);
  },
);
