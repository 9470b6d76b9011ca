import { waitFor } from '@crumbtrail/testkit/services';
import { reverse } from '../../moderation/support';
import { accounts, pagesOf } from '../../ranked/support';
import { account, PASSWORD } from '../../support/accounts';
import { expectProblem } from '../../support/visitor';
import { HOUR_MS, leagueRequest, Night } from '../support';

const WEEK_MS = 7 * 24 * HOUR_MS;

export function leagueTests(site) {
  const trophiesOf = async ({ name }) => (await site.admin.ok('GET', `/players/${name}/trophies`)).items;
  const listed = async (path) => (await pagesOf(site.admin, path)).flat();

  async function openLeague(request) {
    const organiser = await account(site.server);
    const league = await organiser.ok('POST', '/leagues', leagueRequest(request));
    const read = () => organiser.ok('GET', `/leagues/${league.id}`);
    return { league, organiser, read, nights: league.nights.map(({ id }) => new Night(id, organiser)) };
  }

  /** The first of these people wins. Gives the match. */
  async function play(night, people) {
    await night.enter(...people);
    const [match] = await night.concede(await night.start(), people);
    await night.until(({ status }) => status === 'finished');
    return match;
  }

  it('keeps its local time through a change of summer time', async () => {
    // Two seasons in a row cover a year, so one of them has a change whatever today is.
    const gaps = [];
    for (const weeks of [1, 26]) {
      const day = new Date(Date.now() + weeks * WEEK_MS).toISOString().slice(0, 10);
      const { league } = await openLeague({ firstNight: `${day}T20:30`, timeZone: 'Europe/Warsaw', nights: 26 });
      const starts = league.nights.map(({ startsAt }) => startsAt);
      const local = starts.map((at) => new Date(at).toLocaleTimeString('en-GB', { timeZone: 'Europe/Warsaw' }));
      expect(local).toEqual(Array(26).fill('20:30:00'));
      gaps.push(...starts.slice(1).map((at, index) => Math.abs(at - starts[index] - WEEK_MS)));
    }
    expect(new Set(gaps)).toEqual(new Set([0, HOUR_MS]));
  });

  it('refuses a bad field by name', async () => {
    const organiser = await account(site.server);
    for (const [bad, word] of [
      [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
      [{ timeZone: '+02:00' }, 'timeZone'],
      [{ firstNight: '2027-02-30T20:00' }, 'firstNight'],
      [{ firstNight: '2001-02-03T20:00' }, 'firstNight'],
      [{ nights: 27 }, 'nights'],
      [{ counted: 4 }, 'count'],
    ]) {
      const answer = await organiser.call('POST', '/leagues', leagueRequest(bad));
      expectProblem(answer, 400, 'malformed');
      expect(answer.body.detail).toContain(word);
    }
  });

  it('counts each player’s best nights, and moves its trophy with a void and its reversal', async () => {
    const { league, nights, read } = await openLeague({ rated: true, nights: 4, counted: 2 });
    const [ada, bo, cy] = await accounts(site.server, 3);
    const listedNights = async () => (await listed('/tournaments')).filter((night) => night.league?.id === league.id);
    expect(await listedNights()).toMatchObject([{ id: nights[0].id, league: { night: 1, nights: 4 } }]);
    await nights[1].enter(ada, bo);
    expectProblem(await nights[1].organiser.call('POST', `${nights[1].path}/start`), 409, 'not-over');

    const matches = [
      await play(nights[0], [ada, bo]),
      await play(nights[1], [ada, bo]),
      await play(nights[2], [bo, ada]),
    ];
    expect(await listedNights()).toMatchObject([{ id: nights[3].id }]);
    expect(await read()).toMatchObject({ status: 'running', next: { id: nights[3].id } });
    expect(await trophiesOf(ada)).toEqual([]);
    await play(nights[3], [cy, bo]);

    const counted = (points, isCounted) => ({ points, isCounted });
    const { status, next, standings } = await read();
    expect([status, next]).toEqual(['finished', null]);
    expect(standings[0]).toMatchObject({
      ...{ name: ada.name, rank: 1, points: 200, matches: 2, wins: 2 },
      nights: [counted(100, true), counted(100, true), counted(0, false), null],
    });
    expect(standings.slice(1)).toMatchObject([
      { rank: 2, points: 100 },
      { rank: 2, points: 100 },
    ]);
    const holders = async () => (await Promise.all([ada, bo, cy].map(trophiesOf))).map(({ length }) => length).join();
    expect(await holders()).toBe('1,0,0');
    expect(await trophiesOf(ada)).toMatchObject([{ league: { id: league.id, name: 'Friday', game: 'popcorn' } }]);
    expect(await listed('/leagues?when=past')).toContainEqual(expect.objectContaining({ id: league.id }));

    const voided = await site.moderator.ok('POST', '/measures', { kind: 'void', match: matches[0] });
    await waitFor('a shared trophy', async () => (await holders()) === '1,1,1');
    await cy.ok('DELETE', '/me', { password: PASSWORD });
    await reverse(site.admin, voided);
    await waitFor('the trophy to go back', async () => (await trophiesOf(bo)).length === 0);
    expect(await trophiesOf(ada)).toHaveLength(1);
  });

  it('ends with its last night, even a cancelled one', async () => {
    const { nights, organiser, read } = await openLeague({ rated: true, nights: 2 });
    const people = await accounts(site.server, 2);
    await play(nights[0], people);
    await organiser.ok('POST', `${nights[1].path}/cancel`);
    expect((await read()).status).toBe('finished');
    expect(await trophiesOf(people[0])).toHaveLength(1);
  });

  it('has no winner and no nights left once it is cancelled', async () => {
    const { league, nights, organiser, read } = await openLeague({ rated: true });
    const people = await accounts(site.server, 2);
    await play(nights[0], people);
    const socket = await people[0].follow('tournament', { tournament: nights[2].id });
    for (let time = 0; time < 2; time++) await organiser.ok('POST', `/leagues/${league.id}/cancel`);
    await socket.until('tournament', ({ status }) => status === 'cancelled');
    await site.moderator.ok('DELETE', `${nights[2].path}/name`);
    expect(await read()).toMatchObject({
      ...{ name: '', status: 'cancelled', next: null },
      nights: ['finished', 'cancelled', 'cancelled'].map((status) => ({ status, name: '' })),
    });
    expect(await trophiesOf(people[0])).toEqual([]);
    expect((await listed('/leagues')).map(({ id }) => id)).not.toContain(league.id);
  });
}
