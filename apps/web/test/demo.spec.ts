import { describeInBrowser, openSite, promptOf } from './site';

const FIRST_RACE_MS = 100_000;

describeInBrowser('The demo', () => {
  const site = openSite({ embedded: true, args: ['--demo'] });

  it(
    'says what it is, and opens each of its three doors in one click',
    async () => {
      // A guest, whose session and socket the first door replaces.
      const page = await site.visitAs(await site.addGuest('Ada'));
      const through = async (door) => {
        await page.goto('/');
        await page.getByText('This is a demo.').waitFor();
        await page.getByRole('navigation', { name: 'Three ways in' }).getByText(door).click();
      };

      await through('Judge a dispute');
      await page.getByTestId('finding').first().waitFor({ timeout: FIRST_RACE_MS });

      await through('Watch and replay');
      await page.getByRole('heading', { name: /^Demo (Watching|Replay)/ }).waitFor();

      await through('Play ranked');
      await page.getByRole('dialog').getByRole('button', { name: 'I’m ready' }).click();
      await promptOf(page).waitFor();
      expect(await page.getByRole('button', { name: /^\w+ Demo( \d+)?:/ }).count()).toBe(3);
    },
    2 * FIRST_RACE_MS,
  );
});
