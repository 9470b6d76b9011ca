import { waitFor } from '@crumbtrail/testkit/services';
import { matchAt, moveByMouse, playOut } from './matches';
import { resultOf, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, positionOn, promptOf, tableIdOf } from './site';

describeInBrowser('Two friends over plain HTTP, on the embedded database', () => {
  const site = openSite({ embedded: true });

  it(
    'meet by a link, play a match, replay it and play again',
    async () => {
      const [host, friend] = [await site.visit(), await site.visit()];
      await host.goto('/');
      const secureOnly = () => [
        isSecureContext,
        typeof crypto.subtle,
        typeof crypto.randomUUID,
        typeof navigator.clipboard,
      ];
      expect(await host.evaluate(secureOnly)).toEqual([false, 'undefined', 'undefined', 'undefined']);

      await host.getByLabel('Your name').fill('Żaneta');
      await host.getByRole('radio', { name: '2' }).check();
      await host.getByRole('button', { name: 'Invite friends' }).click();
      await friend.goto(
        await waitFor('the link', async () => (await host.getByLabel('Invite link').inputValue()) || null),
      );
      // Sealed, as they are at first, the windows would take minutes.
      await friend.getByText('2.5–5 s to react · sealed windows').waitFor();
      await host.getByRole('switch', { name: 'Sealed windows' }).click();
      await friend.getByText('which shows who holds a veto').waitFor();
      await friend.getByLabel('Your name').fill('João');
      await friend.getByRole('button', { name: 'Take a seat' }).click();
      await host.getByRole('button', { name: /^~João:/ }).waitFor();
      await friend.getByRole('button', { name: /^~Żaneta:/ }).waitFor();

      // Each makes their first moves by mouse. The rest are made for them, while their pages follow.
      const pages = [host, friend];
      const match = await matchAt(tableIdOf(host), await Promise.all(pages.map(site.personOn)));
      for (let moves = 0; moves < 6; moves++) await moveByMouse(match, (seat) => pages[seat]);
      await playOut(match);
      for (const page of pages) await resultOf(page).waitFor();

      const observer = await site.addGuest('Observer');
      const firstTable = tableIdOf(host);
      const { matchId } = await observer.api.table(firstTable);
      const { summary } = await observer.view(matchId);
      for (const [seat, page] of [host, friend].entries()) {
        const live = await positionOn(page);
        expect(live.deck).toBe(`Deck ${summary.deck}`);
        expect(live.seats).toContainEqual(expect.stringMatching(`^You: ${summary.points[seat]} point`));
        expect(/^You/.test(await resultOf(page).getByRole('heading').textContent())).toBe(
          summary.winners.includes(seat),
        );

        await page.getByRole('link', { name: 'Replay' }).click();
        await page.getByRole('button', { name: 'Start', exact: true }).click();
        expect(await positionOn(page)).toMatchObject({ deck: 'Deck 70', trash: ['Trash, 0 cards'] });
        await page.getByRole('button', { name: 'End', exact: true }).click();
        await resultOf(page).waitFor();
        expect(await positionOn(page)).toEqual(live);
        await page.goto(`/table/${firstTable}`);
        await resultOf(page).waitFor();
      }

      await host.getByRole('button', { name: 'Rematch' }).click();
      await friend.getByText('The table is open for the next match.').waitFor();
      await host.getByRole('region', { name: 'Tonight’s tally' }).getByText('1 win').first().waitFor();
      await friend.getByRole('button', { name: 'Rematch' }).click();
      for (const page of [host, friend]) await promptOf(page).getByRole('heading', { name: /turn/ }).waitFor();
      expect([host, friend].map(tableIdOf)).toEqual([firstTable, firstTable]);
      expect((await observer.api.table(firstTable)).matchId).not.toBe(matchId);
    },
    WHOLE_MATCH_MS,
  );
});
