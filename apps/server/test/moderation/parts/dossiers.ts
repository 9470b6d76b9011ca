import { range } from '@crumbtrail/engine';
import { accounts, concededMatch, enqueue, pagesOf, queueOf, tableFoundFor } from '../../ranked/support';
import { account, PASSWORD } from '../../support/accounts';
import { deal, startMatch, untilResultRecorded } from '../../support/matches';
import { expectProblem, guest, guests } from '../../support/visitor';
import { addStaff, dispute, dossierOf, keepApart, pauseAndAbandon, reverse, sanction } from '../support';

export function dossierTests(site) {
  const logOn = async ({ name }) => (await site.admin.ok('GET', `/moderation-log?name=${name}`)).items;
  const note = (person, text) => site.moderator.call('POST', `/people/${person.id}/notes`, { text });

  async function finished(people, options) {
    const dealt = await deal(people, options);
    await pauseAndAbandon(dealt);
    await untilResultRecorded(people[0], dealt.match);
    return dealt;
  }

  it('lists the matches that the moderator may audit, and only counts the private ones', async () => {
    const [[ada, bob], moderator] = [await accounts(site.server, 2), await addStaff(site)];
    const { match: rated } = await concededMatch([bob, ada]);
    await concededMatch([moderator, ada]);
    await finished([ada, bob], { visibility: 'private' });
    const disputed = await finished([ada, bob], { visibility: 'private' });
    await dispute(bob, disputed);
    const request = { seq: 1, text: '', reason: 'stalling', seats: [(await ada.view(rated)).seat] };
    const against = await bob.ok('POST', `/matches/${rated}/disputes`, request);
    await startMatch([ada, bob], { visibility: 'public' });

    const { matches, pace, companions, disputes } = await dossierOf(moderator, ada);
    expect(matches.map(({ matchId }) => matchId)).toEqual([disputed.match, rated]);
    expect(pace).toMatchObject({ matches: 3, left: 3, timedMatches: 3, timeouts: 0, moves: matches[1].moves.length });
    expect(pace.moves).toBeGreaterThan(0);
    expect(companions).toMatchObject([{ user: { id: bob.id }, matches: 1 }]);
    expect(disputes.map(({ id }) => id)).toEqual([against.id]);
    expect((await dossierOf(site.moderator, ada)).companions).toHaveLength(1);
    expect((await dossierOf(site.admin, ada)).companions).toHaveLength(2);
    expect((await logOn(moderator))[0]).toMatchObject({ action: 'open-person', subject: { user: ada.id } });
  });

  it('shows closed reports too, but none from a table that the moderator has joined', async () => {
    const [[lout, victim], moderator] = [await guests(site.server, 2), await addStaff(site)];
    const { id: table, matchId: match } = await startMatch([victim, lout, moderator]);
    await victim.ok('POST', `/tables/${table}/reports`, { user: lout.id });
    await pauseAndAbandon({ people: [victim, lout, moderator], match });
    await untilResultRecorded(victim, match);
    const [{ id }] = (await dossierOf(site.moderator, lout)).reports.items;
    await site.moderator.ok('POST', `/reports/${id}/closure`);
    expect((await dossierOf(site.moderator, lout)).reports.items).toMatchObject([{ id, closedAt: expect.any(Number) }]);
    expect((await dossierOf(moderator, lout)).reports.items).toEqual([]);
  });

  it('pages through every measure, and sets apart the sanctions in force', async () => {
    const lout = await guest(site.server);
    const mute = await sanction(site.moderator, 'mute', lout);
    await reverse(site.admin, await sanction(site.moderator, 'ban', lout));
    await Promise.all(
      range(50).map(() => site.moderator.ok('POST', '/measures', { kind: 'reset-name', user: lout.id })),
    );
    const { sanctions, measures } = await dossierOf(site.moderator, lout);
    expect(sanctions.map(({ id }) => id)).toEqual([mute.id]);
    const pages = await pagesOf(site.moderator, `/people/${lout.id}/measures`);
    expect(pages.map((page) => page.length)).toEqual([50, 2]);
    expect(pages[0]).toEqual(measures.items);
  });

  it('keeps notes from their subject and out of the log, through a sign-in and until an erasure', async () => {
    const [visitor, owner] = [await guest(site.server), await account(site.server)];
    for (const text of ['Watch this one.', ' Watch this one. ']) expect((await note(visitor, text)).status).toBe(204);
    for (const text of [' ', '\0', 'x'.repeat(2001)]) expectProblem(await note(visitor, text), 400, 'malformed');
    await visitor.ok('POST', '/sessions', { name: owner.name, password: PASSWORD });
    await note(owner, 'Watch closely.');

    expect((await dossierOf(site.admin, owner)).notes.items).toMatchObject([
      { text: 'Watch closely.' },
      { text: 'Watch this one.', by: { id: site.moderator.id } },
    ]);
    const log = await logOn(owner);
    expect(log.map(({ action }) => action)).toEqual(['open-person', 'add-note']);
    expect(JSON.stringify([log, await owner.ok('GET', '/me/data')])).not.toContain('Watch');
    await owner.ok('DELETE', '/me', { password: PASSWORD });
    for (const id of [owner.id, visitor.id, '%00'])
      expectProblem(await site.moderator.call('GET', `/people/${id}`), 404, 'not-found');
  });

  it('keeps a pair apart once and in silence, until an admin reverses it', async () => {
    const people = await accounts(site.server, 5);
    const [one, other, ...rest] = people;
    const told = () =>
      Promise.all(
        [one, other].flatMap((person) => ['status', 'data', 'blocks'].map((path) => person.ok('GET', `/me/${path}`))),
      );
    const before = await told();
    const answers = await Promise.all([keepApart(site.moderator, one, other), keepApart(site.admin, other, one)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    const measure = answers.find(({ status }) => status === 201).body;
    expect(await told()).toEqual(before);
    expectProblem(await keepApart(site.moderator, one, one), 400, 'malformed');
    expectProblem(await keepApart(site.moderator, one, site.admin), 403, 'forbidden');
    for (const person of [one, other])
      expect((await dossierOf(site.moderator, person)).measures.items).toEqual([measure]);

    await enqueue(people);
    await tableFoundFor(rest[0]);
    const tables = await Promise.all([one, other].map(async (person) => (await queueOf(person)).tableId));
    expect(tables[0]).not.toBe(tables[1]);
    for (const person of people) await person.call('DELETE', '/queue');

    const apart = async () => (await site.moderator.ok('GET', `/pairs/${one.id}/${other.id}`)).apart;
    expect(await apart()).toEqual(measure);
    await reverse(site.admin, measure);
    expect(await apart()).toBeNull();
    const log = await logOn(other);
    expect(log[0]).toMatchObject({
      action: 'open-pair',
      subject: { user: one.id, other: other.id },
      other: { name: other.name },
    });
    expect(log.map(({ action }) => action)).toEqual(expect.arrayContaining(['keep-apart', 'reverse']));
  });
}
