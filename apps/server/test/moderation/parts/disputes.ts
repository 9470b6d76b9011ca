import { deal, dealToGuests, DRAW } from '../../support/matches';
import { expectProblem, guest, guests, request } from '../../support/visitor';
import {
  addStaff,
  dispute,
  disputedByGuests,
  disputedMatch,
  pauseAndAbandon,
  judge,
  listedAmong,
  reverse,
  sanction,
  seqsOfTurns,
} from '../support';

const ownDisputes = async (person) => (await person.ok('GET', '/me/disputes')).items;

export function disputeTests(site) {
  let colleague;
  beforeAll(async () => (colleague = await addStaff(site)));

  it('can be followed by its player from the live match to the verdict, which names no moderator', async () => {
    const { moderator } = site;
    const dealt = await dealToGuests(site.server);
    const id = await dispute(dealt.mover, dealt, 'Line one\nline two');
    const expectOwn = async (expected) => expect(await ownDisputes(dealt.mover)).toMatchObject([{ id, ...expected }]);

    await expectOwn({ status: 'open', stage: 'playing', text: 'Line one\nline two', verdict: null });
    expect(await listedAmong([id], moderator)).toEqual([]);
    await pauseAndAbandon(dealt);
    await expectOwn({ stage: 'queued' });
    expect(await listedAmong([id], moderator)).toEqual([id]);
    await moderator.ok('POST', `/disputes/${id}/claim`);
    await expectOwn({ stage: 'claimed' });
    expect((await judge(moderator, id, { outcome: 'upheld', void: true, note: 'Sorry.' })).status).toBe(200);
    await expectOwn({ status: 'upheld', stage: null, verdict: { note: 'Sorry.' }, voided: true });

    const { measures } = await dealt.mover.ok('GET', '/me/status');
    expect(measures.map(({ kind }) => kind).sort()).toEqual(['upheld', 'void']);
    expect(JSON.stringify(dealt.mover.received)).not.toMatch(new RegExp(`${moderator.id}|${moderator.name}`));
  });

  it('is judged with the others of its chain, once, and comes back if the verdict is reversed', async () => {
    const dealt = await dealToGuests(site.server);
    const { seq: nextTurn } = (await dealt.mover.send(dealt.match, request(dealt.prompt, DRAW))).body;
    await pauseAndAbandon(dealt);
    const [ann, bob] = dealt.people;
    const together = [await dispute(ann, dealt), await dispute(bob, { ...dealt, seq: 1 })];
    const apart = await dispute(bob, { ...dealt, seq: nextTurn });
    const ids = [...together, apart];
    expect((await site.moderator.ok('GET', `/disputes/${ids[0]}`)).disputes.map(({ id }) => id)).toEqual(together);

    const answers = await Promise.all([judge(site.moderator, together[0]), judge(colleague, together[1])]);
    expect(answers.map(({ body }) => body.code ?? body.status).sort()).toEqual(['decided', 'dismissed']);
    expect(await listedAmong(ids, colleague)).toEqual([apart]);
    expect((await listedAmong(ids, colleague, 'status=dismissed')).sort()).toEqual(together.toSorted());

    await reverse(site.admin, (await ownDisputes(ann))[0].verdict);
    expect((await listedAmong(ids, colleague)).sort()).toEqual(ids.toSorted());
  });

  it('is filed once by each player of a chain, even in a burst or after the verdict', async () => {
    const dealt = await dealToGuests(site.server);
    const { match, mover, seq } = dealt;
    const file = (at) => mover.call('POST', `/matches/${match}/disputes`, { seq: at, text: '' });
    const isDisputedBy = async (person) => (await person.ok('GET', `/matches/${match}/findings/1`)).isDisputed;
    const answers = await Promise.all([1, seq, seq].map(file));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect([await isDisputedBy(mover), await isDisputedBy(dealt.rivals[0].person)]).toEqual([true, false]);

    await pauseAndAbandon(dealt);
    const [{ id }] = await ownDisputes(mover);
    await judge(site.moderator, id, { outcome: 'upheld', void: true });
    expectProblem(await file(1), 409, 'already-disputed');
    const measures = (await site.admin.ok('GET', '/measures')).items.filter(({ matchId }) => matchId === match);
    expect(measures.map(({ disputeId }) => disputeId)).toEqual([id, id]);
  });

  it('is held by one moderator at a time, together with any that join its chain later', async () => {
    const { moderator } = site;
    const disputed = await disputedByGuests(site.server);
    await moderator.ok('POST', `/disputes/${disputed.id}/claim`);
    const later = await dispute(disputed.people[1], disputed);
    const ids = [disputed.id, later];

    expect(await listedAmong(ids, moderator, 'claim=mine')).toHaveLength(2);
    expect(await listedAmong(ids, colleague, 'claim=mine')).toEqual([]);
    expect(await listedAmong(ids, colleague, 'claim=free')).toEqual([]);
    for (const method of ['POST', 'DELETE'])
      expectProblem(await colleague.call(method, `/disputes/${later}/claim`), 409, 'claimed');
    expectProblem(await judge(colleague, later), 409, 'claimed');

    await moderator.ok('DELETE', `/disputes/${disputed.id}/claim`);
    expect(await listedAmong(ids, colleague, 'claim=free&game=popcorn')).toHaveLength(2);
    expect(await listedAmong(ids, colleague, 'game=happy-hour')).toEqual([]);
    expect((await judge(colleague, later)).status).toBe(200);
  });

  it('is not listed for a moderator who played in its match', async () => {
    const { id } = await disputedMatch([await guest(site.server), colleague]);
    expect(await listedAmong([id], colleague)).toEqual([]);
    expect(await listedAmong([id], site.moderator)).toEqual([id]);
  });

  it('is listed by the first request, however many have come since the last', async () => {
    const people = await guests(site.server, 6);
    const dealt = await deal(people);
    const seqs = await seqsOfTurns(people, dealt.match, 18);
    await pauseAndAbandon(dealt);
    const chains = await Promise.all(
      seqs.map((seq) => Promise.all(people.map((one) => dispute(one, { ...dealt, seq })))),
    );
    const ids = chains.flat();
    expect((await site.moderator.ok('GET', '/disputes')).disputes).toHaveLength(100);
    expect((await listedAmong(ids, site.moderator)).sort()).toEqual(ids.sort());
    for (const [id] of chains) await judge(site.moderator, id);
  });

  it('shows each player’s earlier disputes and sanctions', async () => {
    const people = await guests(site.server, 2);
    const earlier = await disputedMatch(people);
    await judge(site.moderator, earlier.id);
    const warning = await sanction(site.moderator, 'warn', people[1]);

    const { pasts } = await site.moderator.ok('GET', `/disputes/${(await disputedMatch(people)).id}`);
    expect(pasts).toMatchObject([
      { userId: people[0].id, disputes: { open: 0, dismissed: 1 }, latestDisputes: [{ id: earlier.id }], measures: [] },
      { userId: people[1].id, disputes: { open: 0, dismissed: 0 }, latestDisputes: [], measures: [warning] },
    ]);
  });

  it('outlives its player’s erasure, which takes their words and names from it', async () => {
    const { moderator, admin } = site;
    const people = [await guest(site.server, 'Forgetme'), await guest(site.server)];
    const dealt = await deal(people);
    await pauseAndAbandon(dealt);
    const [gone] = people;
    const disputed = { id: await dispute(gone, dealt, 'Forgetme wrote this') };
    const reset = await moderator.ok('POST', '/measures', { kind: 'reset-name', user: gone.id, note: 'Was Forgetme' });
    expect(JSON.stringify(await gone.ok('GET', '/me/data'))).toMatch(/Forgetme wrote this.*Was Forgetme/);
    await gone.ok('DELETE', '/me');
    await reverse(admin, reset);

    const seen = await Promise.all([
      moderator.ok('GET', `/disputes/${disputed.id}`),
      admin.ok('GET', '/measures'),
      admin.ok('GET', '/moderation-log'),
    ]);
    expect(JSON.stringify(seen)).not.toContain('Forgetme');
    expect((await judge(moderator, disputed.id)).status).toBe(200);
    expectProblem(await moderator.call('POST', '/measures', { kind: 'reset-name', user: gone.id }), 404, 'not-found');
  });

  it('refuses bad input, and never with a 500', async () => {
    const { admin } = site;
    const { id, match, people } = await disputedByGuests(site.server);
    const [player] = people;
    const seqs = ['0', '-1', '1.5', '999999999', '99999999999999999999', '%00'];
    const disputes = [{}, null, '{', { seq: 1 }, { seq: '1', text: '' }, { seq: 2 ** 31 - 1, text: '' }];
    const texts = ['\0', '\ud83d', 'x'.repeat(2001), 7];
    const malformed = [
      ...seqs.map((seq) => [player, 'GET', `/matches/${match}/findings/${seq}`]),
      ...seqs.map((seq) => [admin, 'GET', `/matches/${match}/chains/${seq}`]),
      ...disputes.map((body) => [player, 'POST', `/matches/${match}/disputes`, body]),
      ...texts.map((text) => [player, 'POST', `/matches/${match}/disputes`, { seq: 1, text }]),
      ...texts.map((note) => [admin, 'POST', `/disputes/${id}/verdict`, { outcome: 'upheld', note }]),
      ...texts.map((note) => [admin, 'POST', '/measures', { kind: 'reset-name', user: player.id, note }]),
      ...texts.map((note) => [player, 'POST', '/players/admin/reports', { note }]),
      ...[0, 1e300, '1000'].map((forMs) => [admin, 'POST', '/measures', { kind: 'ban', user: player.id, forMs }]),
      ...['status=x', 'game=%00', 'game=a&game=b', 'claim=', 'fault=1'].map((query) => [
        admin,
        'GET',
        `/disputes?${query}`,
      ]),
      ...['/disputes', '/me/disputes', '/reports', '/measures', '/moderation-log'].map((path) => [
        admin,
        'GET',
        `${path}?after=%00`,
      ]),
      [admin, 'POST', `/disputes/${id}/verdict`, { outcome: 'open' }],
      [admin, 'POST', '/measures', { kind: 'upheld', match }],
      [admin, 'PUT', '/players/admin/role', { role: 'owner' }],
    ];
    const missing = ['%00', 'nothing', '9'.repeat(20)].flatMap((some) => [
      [admin, 'GET', `/disputes/${some}`],
      [admin, 'GET', `/matches/${some}/void-preview`],
      [admin, 'POST', `/measures/${some}/reversal`],
      [admin, 'POST', `/reports/${some}/closure`],
      [admin, 'PUT', `/players/${some}/role`, { role: 'player' }],
    ]);
    missing.push([admin, 'POST', '/measures', { kind: 'hide', user: player.id, table: 'none', message: 2 ** 53 - 1 }]);

    for (const [code, calls] of Object.entries({ malformed, 'not-found': missing }))
      for (const [person, ...call] of calls)
        expect([call, (await person.call(...call)).body?.code]).toEqual([call, code]);
  });
}
