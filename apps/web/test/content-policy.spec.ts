import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describeInBrowser, openSite } from './site';

// Every browser test fails on a violation of the policy, so the others cover workers and all that a page does later.

/** Runs in the page. React marks the document when it takes over, which it cannot do without the inline scripts. */
const isHydrated = () => Object.keys(document.body).some((key) => key.startsWith('__reactFiber'));

describeInBrowser('The content security policy', () => {
  const site = openSite();

  it('lets every page start, fresh and from the cache', async () => {
    const exported = readdirSync(join(__dirname, '../../../dist/web'), { recursive: true })
      .filter((file) => file.endsWith('index.html'))
      .map((file) => `/${file.replaceAll(sep, '/').replace('index.html', '')}`);
    expect(exported).toContain('/lobby/');
    const page = await site.visit({ locale: 'pl' });
    for (const address of [...exported, '/table/any', '/players/any', '/replay/any', '/nowhere', '/', '/table/any']) {
      const response = await page.goto(address);
      await page.waitForFunction(isHydrated);
      expect(response.headers()['content-security-policy'].length).toBeLessThan(2000);
    }
  });

  it.each(['/', '/replay/any', '/nowhere'])('blocks a script and a handler that are put into %s', async (address) => {
    const page = await site.visit();
    await page.goto(address);
    await page.waitForFunction(isHydrated);
    await page.evaluate(() => {
      window.outcomes = [];
      document.addEventListener('securitypolicyviolation', (event) => window.outcomes.push(event.effectiveDirective));
      const markup = `<script>outcomes.push('ran')</script><img src="data:," onerror="outcomes.push('ran')">`;
      document.body.append(document.createRange().createContextualFragment(markup));
    });
    await page.waitForFunction(() => window.outcomes.length === 2);
    expect((await page.evaluate(() => window.outcomes)).sort()).toEqual(['script-src-attr', 'script-src-elem']);
    expect(site.takePageErrors()).toEqual(Array(2).fill(expect.stringContaining('Content Security Policy')));
  });
});
