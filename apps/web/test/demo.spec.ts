import { readdirSync } from 'node:fs';
import { waitFor } from '@crumbtrail/testkit/services';
import { expectCleanStop } from '../../server/test/support/stopping';
import { describeInBrowser, openSite, promptOf } from './site';

/** The demo plays on the real clock, with real deals. */
const FIRST_RACE_MS = 240_000;

jest.setTimeout(FIRST_RACE_MS + 120_000);

/** It dismisses other disputes, so that the demo stages a race again if a busy machine spoiled one. */
async function lostRaceSeenBy({ call }) {
  for (const { id, seat } of (await call('/disputes?reason=timing')).disputes) {
    const { findings } = await call(`/disputes/${id}`);
    const race = findings.find((finding) => finding.kind === 'lost-race' && finding.seat === seat);
    if (race) return race;
    await call(`/disputes/${id}/verdict`, { outcome: 'dismissed', void: false, note: '' });
  }
  return null;
}

const isThirdNight = ({ league, startsAt }) => league.night === 3 && startsAt < Date.now() + 31 * 60_000;

describeInBrowser('The demo', () => {
  // It would not start if it so much as read this address.
  const site = openSite({ embedded: true, args: ['--demo'], env: { DATABASE_URL: 'not a database' } });

  it('fills a folder of its own by playing, follows each of its links in one click, seats a visitor in its league, and stops cleanly', async () => {
    // A guest, whose session and socket the first link replaces.
    const page = await site.visitAs(await site.addGuest('Ada'));
    const follow = async (link) => {
      await page.goto('/');
      await page.getByText('This is a demo.').waitFor();
      await page.getByRole('navigation', { name: 'Ways in' }).getByText(link).click();
    };

    await follow('Judge a dispute');
    await page.getByTestId('finding').first().waitFor({ timeout: FIRST_RACE_MS });
    const visitor = await site.personOn(page);
    const race = await waitFor('a dispute of a lost race', () => lostRaceSeenBy(visitor), FIRST_RACE_MS);
    expect(race).toMatchObject({ marginMs: expect.any(Number), rival: { seat: expect.any(Number) } });

    await follow('Judge a pair');
    const pair = page.getByTestId('pair');
    const rescues = pair.getByRole('row', { name: /^Rescued them/ }).first();
    await rescues.waitFor({ timeout: FIRST_RACE_MS });
    const [taken, chances, takenForOthers, chancesForOthers] = (await rescues.innerText()).match(/\d+/g).map(Number);
    expect(taken / chances).toBeGreaterThan(takenForOthers / chancesForOthers);
    await pair.getByText(/over \d\d rated matches/).waitFor();
    expect(
      await pair
        .getByRole('link', { name: /^Gave up/ })
        .first()
        .getAttribute('href'),
    ).toMatch(/^\/replay\/.+\?seq=\d+&as=\d&review=1$/);

    await follow('Review a match');
    await page.getByRole('button', { name: 'Try it again' }).first().waitFor({ timeout: FIRST_RACE_MS });

    await follow('Watch and replay');
    await page.getByRole('heading', { name: /^Demo (Watching|Replay)/ }).waitFor();

    await follow('Play ranked');
    await page.getByRole('dialog').getByRole('button', { name: 'I’m ready' }).click();
    await promptOf(page).waitFor();
    expect(await page.getByRole('button', { name: /^\w+ Demo( \d+)?:/ }).count()).toBe(3);

    // Two nights of two rounds have been played, and the third starts for whoever enters it.
    const night = await waitFor(
      'the third night',
      async () => (await visitor.call('/tournaments')).items.find(isThirdNight),
      FIRST_RACE_MS,
    );
    const { standings } = await visitor.call(`/leagues/${night.league.id}`);
    expect(standings.map(({ matches }) => matches)).toEqual(Array(7).fill(4));
    await visitor.call(`/tournaments/${night.id}/entries`, {});
    const checkIn = await waitFor(
      'the league’s round',
      async () => (await visitor.call('/me/presence')).checkIns[0],
      60_000,
    );
    await visitor.call(`/tables/${checkIn.tableId}/seats`, {});
    await waitFor('its deal', async () => (await visitor.call(`/tables/${checkIn.tableId}`)).matchId);

    await expectCleanStop(site.server.process);
    expect(site.server.process.stderr).not.toMatch(/^\s+at |Error/m);
    expect(readdirSync(site.server.dataFolder)).toEqual(['demo']);
  });
});
