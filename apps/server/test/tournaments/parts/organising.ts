import { LONGEST_HOLD_MS } from '@crumbtrail/protocol';
import { addStaff } from '../../moderation/support';
import { expectProblem } from '../../support/visitor';
import { namesOf, openNight, rowOf, seatedIn } from '../support';

export function organisingTests(site) {
  const logged = async (action, tournament) =>
    (await site.admin.ok('GET', `/moderation-log?action=${action}`)).items.filter(
      ({ subject }) => subject.tournament === tournament,
    );

  it('starts early once, however often it is asked, and never with too few', async () => {
    const few = await openNight(site.server, 1);
    expectProblem(await few.organiser.call('POST', `${few.path}/start`), 409, 'too-few');
    expect((await few.read()).status).toBe('open');

    const night = await openNight(site.server, 2);
    const answers = await Promise.all(
      [1, 1, 1].map((round) => night.organiser.call('POST', `${night.path}/start`, { round })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const started = await night.read();
    expect(started).toMatchObject({ round: 1, tableCount: 1 });
    expect(started.startsAt).toBeLessThanOrEqual(started.now);
  });

  it('holds the next round until it is released, and seats a latecomer in it', async () => {
    const [night, other] = await Promise.all(
      [3, 1].map((count) => openNight(site.server, count, { rounds: 2, rated: true })),
    );
    const first = await night.start();
    await night.organiser.ok('PUT', `${night.path}/hold`);
    await night.concede(first);
    const held = await night.until(({ stage }) => stage === 'waiting');
    expect(held).toMatchObject({ isHeld: true, round: 1 });
    expect(held.until - held.now).toBeGreaterThan(LONGEST_HOLD_MS - 60_000);
    expectProblem(await night.organiser.call('POST', `${night.path}/start`, { round: 1 }), 409, 'stale');

    await night.enter(...other.people);
    await night.organiser.ok('DELETE', `${night.path}/hold`);
    expect(seatedIn(await night.untilCheckIn(2))).toEqual(namesOf(night.people));
    expectProblem(await night.organiser.call('PUT', `${night.path}/hold`), 409, 'started');
    expect(await night.organiser.ok('POST', `${night.path}/entries`)).toEqual({ firstRound: null });
  });

  it('removes a player from the check-in, and keeps them out until they are let back', async () => {
    const night = await openNight(site.server, 3, { rounds: 2 });
    const [lout, ...others] = night.people;
    const [table] = (await night.start()).tables;
    await night.checkIn(table, [lout]);
    const removal = `${night.path}/removals/${lout.id}`;
    const after = await night.organiser.ok('PUT', removal);
    expect([seatedIn(after), rowOf(after, lout).entry]).toEqual([namesOf(others), 'removed']);
    await lout.ok('DELETE', `${night.path}/entries`);
    expectProblem(await lout.call('POST', `${night.path}/entries`), 403, 'removed');
    expectProblem(await lout.call('POST', `/tables/${table.id}/seats`), 409, 'full');
    expectProblem(await night.organiser.call('PUT', `${night.path}/removals/nobody`), 404, 'not-found');

    await night.organiser.ok('DELETE', removal);
    expect(await lout.ok('POST', `${night.path}/entries`)).toEqual({ firstRound: 2 });
  });

  it('cancels, ending the check-in but no match that has begun', async () => {
    const night = await openNight(site.server, 6, { rated: true });
    const [dealt, waiting] = (await night.start()).tables;
    const match = await night.checkIn(dealt);
    const socket = await night.at(waiting)[0].follow('me');
    for (let time = 0; time < 2; time++)
      expect(await night.organiser.ok('POST', `${night.path}/cancel`)).toMatchObject({
        ...{ status: 'cancelled', endedBy: 'organiser' },
        tables: [{ id: dealt.id }],
      });
    await socket.until('me', ({ checkIns }) => checkIns.length === 0);
    expect((await night.spectator.view(match)).prompt).not.toBeNull();
    expectProblem(await night.organiser.call('POST', `${night.path}/start`), 409, 'ended');
  });

  it('lets a moderator who has not entered cancel it and remove its name, and logs each once', async () => {
    const night = await openNight(site.server, 0, { name: 'Something rude' });
    const entered = await addStaff(site);
    await night.enter(entered);
    expectProblem(await entered.call('POST', `${night.path}/cancel`), 403, 'involved');
    for (let time = 0; time < 2; time++) {
      await site.moderator.ok('POST', `${night.path}/cancel`);
      await site.moderator.ok('DELETE', `${night.path}/name`);
    }
    expect(await night.read()).toMatchObject({ name: '', status: 'cancelled', endedBy: 'moderator' });
    for (const action of ['cancel-tournament', 'remove-tournament-name'])
      expect(await logged(action, night.id)).toMatchObject([
        { by: { id: site.moderator.id }, user: { id: night.organiser.id } },
      ]);
  });
}
