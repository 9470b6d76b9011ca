import { waitFor } from '@crumbtrail/testkit/services';
import { accounts, concededMatch } from '../../ranked/support';
import { deal, startMatch, untilResultRecorded } from '../../support/matches';
import { expectProblem, guest, guests } from '../../support/visitor';
import { addStaff, judge, listedAmong, loseRace, pauseAndAbandon, queueOf, reportsOn } from '../support';

export function reasonTests(site) {
  const file = (person, { match, seq }, more) =>
    person.call('POST', `/matches/${match}/disputes`, { seq, text: '', ...more });
  const queued = async ({ body }) => (await queueOf(site.moderator)).find(({ id }) => id === body.id);
  const idsIn = (pairs) => pairs.map((pair) => pair.map(({ id }) => id));

  it('files teaming up under its pair and not as a lost race, and judges it apart from timing', async () => {
    const dealt = await loseRace(site.server);
    const { loser, winner, turn, mover, match, seq } = dealt;
    const teaming = await file(loser.person, dealt, { reason: 'teaming', seats: [turn, winner.seat] });
    const timing = await file(winner.person, dealt);
    await pauseAndAbandon(dealt);

    const row = await queued(teaming);
    expect(row).toMatchObject({ reason: 'teaming', finding: null, seats: [turn, winner.seat] });
    expect(idsIn(row.summary.pairs).map((pair) => pair.sort())).toEqual([[mover.id, winner.person.id].sort()]);
    expect(await queued(timing)).toMatchObject({ reason: 'timing', finding: expect.any(String), seats: [] });
    const ids = [teaming.body.id, timing.body.id];
    expect(await listedAmong(ids, site.moderator, 'reason=teaming&fault=other')).toEqual([teaming.body.id]);
    expect((await loser.person.ok('GET', `/matches/${match}/findings/${seq}`)).reason).toBe('teaming');

    await site.admin.ok('POST', `/disputes/${timing.body.id}/claim`);
    expect((await judge(site.moderator, teaming.body.id)).status).toBe(200);
    expect(await listedAmong(ids, site.moderator)).toEqual([timing.body.id]);

    const { tableId } = await mover.ok('GET', `/matches/${match}`);
    await winner.person.ok('POST', `/tables/${tableId}/reports`, { user: mover.id, reason: 'timing' });
    expect((await reportsOn(site.moderator, mover))[0].summary.dispute).toMatchObject({ id: timing.body.id });
  });

  it('leads abuse with the words of those named, and suggests pairs where none is named', async () => {
    const people = await guests(site.server, 4);
    const dealt = await deal(people);
    const { tableId } = await people[0].ok('GET', `/matches/${dealt.match}`);
    for (const [seat, person] of people.entries())
      await person.ok('POST', `/tables/${tableId}/chat`, { text: `seat ${seat}` });
    const abuse = await file(people[0], dealt, { reason: 'abuse', seats: [2] });
    const unnamed = await file(people[1], dealt, { reason: 'teaming' });
    const halfNamed = await file(people[2], dealt, { reason: 'teaming', seats: [3] });
    await pauseAndAbandon(dealt);

    expect((await queued(abuse)).summary.said).toMatchObject([{ user: { id: people[2].id }, text: 'seat 2' }]);
    const seatsIn = ({ summary }) =>
      idsIn(summary.pairs).map((pair) => pair.map((id) => people.findIndex((one) => one.id === id)).join(''));
    expect(seatsIn(await queued(unnamed))).toEqual(['02', '03', '23']);
    expect(seatsIn(await queued(halfNamed))).toEqual(['03', '13']);
  });

  it('leads stalling with timeouts and matches left, but never those of a live match', async () => {
    const people = await guests(site.server, 2);
    const { id: table, matchId: match } = await startMatch(people, { clock: { moveMs: 400 } });
    const [{ seat: slow }] = await waitFor('a timeout', async () => {
      const events = await people[0].events(match);
      const turns = events.filter(({ type }) => type === 'TurnStarted');
      return turns.length > 1 && turns;
    });
    const [staller, victim] = [people[slow], people[1 - slow]];
    await victim.ok('POST', `/tables/${table}/reports`, { user: staller.id, reason: 'stalling' });
    const filed = await file(victim, { match, seq: 1 }, { reason: 'stalling' });
    await pauseAndAbandon({ people: [staller, victim], match });
    await untilResultRecorded(victim, match);
    await deal(people);

    const [{ summary }] = await reportsOn(site.moderator, staller);
    expect(summary.paces).toMatchObject([{ user: { id: staller.id }, timedMatches: 1, matches: 1, left: 1 }]);
    expect(summary.paces[0].timeouts).toBeGreaterThan(0);
    expect(summary.paces[0].longestMs).toBeGreaterThan(300);
    expect((await queued(filed)).summary.paces).toEqual(summary.paces);
  });

  it('refuses a dispute that names the wrong seats or an unknown reason', async () => {
    const people = await guests(site.server, 2);
    const { matchId: match } = await startMatch(people, { bots: ['easy'] });
    for (const more of [{ reason: 'rude' }, ...[[0], [2], [5], [1, 1], [1, 2, 3], 'one'].map((seats) => ({ seats }))])
      expectProblem(await file(people[0], { match, seq: 1 }, more), 400, 'malformed');
    expect((await file(people[0], { match, seq: 1 }, { seats: [1] })).status).toBe(201);
    await pauseAndAbandon({ people, match });
  });

  it('keeps one report for each reason and pair, and hides it from a moderator whom it names', async () => {
    const [[reporter, one, other], elsewhere] = [await guests(site.server, 3), await addStaff(site)];
    const { id: table } = await startMatch([reporter, one, other]);
    const report = (more) => reporter.call('POST', `/tables/${table}/reports`, { user: one.id, ...more });
    const teaming = { reason: 'teaming', other: other.id };
    for (const more of [{}, teaming, teaming, { reason: 'accounts', otherName: elsewhere.name }])
      expect((await report(more)).status).toBe(204);
    const reports = await reportsOn(site.admin, one);
    expect(reports.map(({ reason, other }) => [reason, other?.id])).toEqual([
      ['accounts', elsewhere.id],
      ['teaming', other.id],
      ['abuse', undefined],
    ]);
    expect(idsIn(reports[1].summary.pairs)).toEqual([[one.id, other.id]]);
    expect(await reportsOn(elsewhere, one)).toHaveLength(2);
    expect((await site.admin.ok('GET', '/reports?reason=teaming')).items[0].id).toBe(reports[1].id);

    for (const more of [{ other: other.id }, { ...teaming, other: one.id }, { ...teaming, otherName: elsewhere.name }])
      expectProblem(await report(more), 400, 'malformed');
    for (const more of [{ other: elsewhere.id }, { otherName: 'Nobody at all' }, { otherName: '\0' }])
      expectProblem(await report({ reason: 'teaming', ...more }), 404, 'not-found');
  });

  it('suggests a reported account’s usual company, from a profile', async () => {
    const [[one, other], reporter] = [await accounts(site.server, 2), await guest(site.server)];
    await concededMatch([one, other]);
    await reporter.ok('POST', `/players/${one.name}/reports`, { reason: 'teaming' });
    expect(idsIn((await reportsOn(site.moderator, one))[0].summary.pairs)).toEqual([[one.id, other.id]]);
  });
}
