import { DEFAULT_BREAK_MS, DEFAULT_CHECK_IN_MS } from '@crumbtrail/protocol';
import { sanction } from '../../moderation/support';
import { pagesOf } from '../../ranked/support';
import { account, PASSWORD } from '../../support/accounts';
import { expectProblem } from '../../support/visitor';
import { FORMAT, HOUR_MS, namesOf, openNight, rowOf, seatedIn } from '../support';

export function enteringTests(site) {
  it('is made from four fields, with timed play, and does not enter its organiser', async () => {
    const organiser = await account(site.server);
    const startsAt = Date.now() + HOUR_MS;
    const made = await organiser.call('POST', '/tournaments', {
      name: ' <b>Friday</b> ',
      game: 'popcorn',
      rounds: 3,
      startsAt,
    });
    expect(made.status).toBe(201);
    expect(made.body).toMatchObject({
      ...{ name: '<b>Friday</b>', status: 'open', round: 0, stage: 'waiting', until: startsAt, rated: false },
      ...{ breakMs: DEFAULT_BREAK_MS, checkInMs: DEFAULT_CHECK_IN_MS, tables: [], standings: [] },
      clock: { moveMs: expect.any(Number), windowMs: expect.any(Number), sealed: true },
      organiser: { name: organiser.name },
    });
  });

  it.each([false, true])('stays timed when asked for no clock (rated: %s)', async (rated) => {
    const night = await openNight(site.server, 0, { rated, clock: { moveMs: null, windowMs: null } });
    const timed = { moveMs: expect.any(Number), windowMs: expect.any(Number) };
    expect((await night.read()).clock).toMatchObject({ ...timed, sealed: rated });
  });

  it('takes its start as an ISO time with an offset', async () => {
    const day = new Date(Date.now() + 48 * HOUR_MS).toISOString().slice(0, 10);
    const night = await openNight(site.server, 0, { startsAt: `${day}T20:00:00+02:00` });
    expect((await night.read()).startsAt).toBe(Date.parse(`${day}T18:00:00Z`));
  });

  it('refuses a bad field by name', async () => {
    const organiser = await account(site.server);
    for (const bad of [
      { name: '' },
      { name: 'x'.repeat(61) },
      { name: 'two\nlines' },
      { game: 'chess' },
      { rounds: 0 },
      { rounds: 13 },
      { breakMs: -1 },
      { checkInMs: 999 },
      { clock: { windowMs: 100, quickMs: 200 } },
      { startsAt: Math.floor(Date.now() / 1000) },
      { startsAt: Date.now() + 400 * 24 * HOUR_MS },
      { startsAt: Number.MAX_SAFE_INTEGER },
      { startsAt: '2027-03-04T20:00' },
    ]) {
      const answer = await organiser.call('POST', '/tournaments', {
        ...FORMAT,
        startsAt: Date.now() + HOUR_MS,
        ...bad,
      });
      expectProblem(answer, 400, 'malformed');
      expect(answer.body.detail).toContain(Object.keys(bad)[0]);
    }
    expectProblem(await organiser.call('GET', '/tournaments/%00'), 404, 'not-found');
    expectProblem(await organiser.call('POST', '/tournaments/none/entries'), 404, 'not-found');
  });

  it('shows who has come as they enter and withdraw, once each', async () => {
    const night = await openNight(site.server, 2);
    const [ada, bo] = night.people;
    const socket = await night.spectator.follow('tournament', { tournament: night.id });
    expect(await ada.call('POST', `${night.path}/entries`)).toMatchObject({ status: 200, body: { firstRound: 1 } });
    for (let time = 0; time < 2; time++) expect((await bo.call('DELETE', `${night.path}/entries`)).status).toBe(204);
    const { standings } = await socket.until('tournament', ({ entrants }) => entrants === 1);
    expect(standings).toMatchObject([{ name: ada.name, points: 0, matches: 0, entry: 'in' }]);
  });

  it('lists what is to come, soonest first', async () => {
    const ids = [];
    for (const hours of [300, 100, 200]) ids.push((await openNight(site.server, 0, { inMs: hours * HOUR_MS })).id);
    const listed = (await pagesOf(site.admin, '/tournaments')).flat().map(({ id }) => id);
    expect(listed.filter((id) => ids.includes(id))).toEqual([ids[1], ids[2], ids[0]]);
  });

  it('withdraws the banned from all, and the barred from the rated', async () => {
    const [friendly, rated] = [await openNight(site.server, 3), await openNight(site.server, 0, { rated: true })];
    const [barred, banned, other] = friendly.people;
    await rated.enter(...friendly.people);
    await sanction(site.moderator, 'bar', barred);
    await sanction(site.moderator, 'ban', banned);
    expect(namesOf((await friendly.read()).standings)).toEqual(namesOf([barred, other]));
    expect(namesOf((await rated.read()).standings)).toEqual([other.name]);
    expectProblem(await barred.call('POST', `${rated.path}/entries`), 403, 'barred');
  });

  it('goes on without an erased organiser or player, and keeps neither name', async () => {
    const night = await openNight(site.server, 3, { rounds: 2, rated: true, breakMs: HOUR_MS / 2, name: 'At my flat' });
    const [winner, ...others] = night.people;
    await night.concede(await night.start());
    await night.until(({ stage }) => stage === 'waiting');
    expect(await winner.ok('GET', '/me/data')).toMatchObject({
      tournamentEntries: [{ tournamentId: night.id }],
      tournamentScores: [{ points: 100 }],
    });
    await night.start();
    for (const person of [winner, night.organiser]) await person.ok('DELETE', '/me', { password: PASSWORD });

    const after = await night.read();
    expect(seatedIn(after)).toEqual(namesOf(others));
    expect(rowOf(after, winner)).toMatchObject({ name: '', rank: 1, points: 100, entry: 'withdrawn' });
    await night.concede(after);
    await night.until(({ status }) => status === 'finished');
    const shown = JSON.stringify([await night.read(), await others[0].ok('GET', `${night.path}/matches`)]);
    for (const text of [winner.name, night.organiser.name, 'At my flat']) expect(shown).not.toContain(text);
  });
}
