import { account, PASSWORD } from '../../support/accounts';
import { expectProblem, guest, Visitor } from '../../support/visitor';
import { accounts, enqueue, playEnough, queueOf, ratedTable, resign, resultOf, tableFoundFor } from '../support';

const RATED = { game: 'popcorn', seats: 2, rated: true };

export function ratedTableTests(site) {
  const sit = (person, { id }, body) => person.ok('POST', `/tables/${id}/seats`, body);
  const readiness = ({ players }) => players.map((player) => player?.ready);

  it('are for accounts, house cards and no bots', async () => {
    const [ann, stranger] = [await account(site.server), await guest(site.server)];
    expectProblem(await stranger.call('POST', '/tables', RATED), 403, 'accounts-only');
    const { id, cardSet } = await ann.ok('POST', '/tables', { ...RATED, seats: 3 });
    for (const extra of [{ bots: ['easy'] }, { cardSet }, { rated: 'yes' }])
      expectProblem(await ann.call('POST', '/tables', { ...RATED, ...extra }), 400, 'malformed');
    for (const path of ['seats', 'latecomers'])
      expectProblem(await stranger.call('POST', `/tables/${id}/${path}`), 403, 'accounts-only');
    expectProblem(await ann.call('POST', `/tables/${id}/bots`, { levels: ['easy'] }), 400, 'malformed');
    expectProblem(await ann.call('POST', `/tables/${id}/start`, { fill: 'easy' }), 400, 'malformed');
    expectProblem(await ann.call('PATCH', `/tables/${id}`, { cardSet }), 400, 'malformed');
    expect(readiness(await stranger.ok('GET', `/tables/${id}`))).toEqual([true, undefined, undefined]);
  });

  it('deal a public match under the ranked rules, whatever the clock asks', async () => {
    const people = await accounts(site.server, 3);
    const table = await ratedTable(people, { clock: { sealed: false, moveMs: null, windowMs: null } });
    expect(table).toMatchObject({ rated: true, ranked: false, visibility: 'unlisted', hostSeat: 0 });
    const { matchId: match } = table;
    expect(await new Visitor(site.server).ok('GET', `/matches/${match}`)).toMatchObject({
      ranked: true,
      visibility: 'public',
      clock: { moveMs: 600_000, windowMs: 50, sealed: true },
    });
    expect((await people[0].call('POST', `/matches/${match}/pause`)).body.rule).toBe('ranked');
    await playEnough(people, match);
    await resign(people.slice(1), match);
    expect((await resultOf(people[0], match)).rated).toBe('yes');
    expect((await people[0].ok('GET', `/matches?player=${people[0].name}`)).items).toMatchObject([{ id: match }]);
  });

  it('are rematched, without those who left, wherever the shuffle had put them', async () => {
    const [ann, ...others] = await accounts(site.server, 4);
    let table = await ratedTable([ann, ...others]);
    for (let isShuffled = false; !isShuffled;) {
      isShuffled = (await ann.ok('GET', `/matches/${table.matchId}`)).seat !== table.hostSeat;
      await resign(others, table.matchId);
      const open = await ann.ok('POST', `/tables/${table.id}/reopen`);
      expect(open.players.map((player) => player?.name)).toEqual([ann.name, undefined, undefined, undefined]);
      for (const person of [ann, ...others]) table = await sit(person, open);
      expect(await ann.ok('GET', `/matches/${table.matchId}`)).toMatchObject({ ranked: true });
    }
  });

  it('ask everyone again when the host makes one rated, and drop its bots', async () => {
    const [[ann, bob], stranger] = [await accounts(site.server, 2), await guest(site.server)];
    const first = await ann.ok('POST', '/tables', { game: 'popcorn', seats: 5, bots: ['easy'] });
    const path = `/tables/${first.id}`;
    await sit(bob, first);
    const { seat } = await sit(stranger, first);
    expectProblem(await bob.call('PATCH', path, { rated: true }), 403, 'not-host');
    expectProblem(await ann.call('PATCH', path, { rated: true }), 403, 'accounts-only');
    await stranger.ok('DELETE', `${path}/seats/${seat}`);

    const rated = await ann.ok('PATCH', path, { rated: true });
    expect(readiness(rated)).toEqual([true, false, undefined, undefined, undefined]);
    expect(rated.clock).toMatchObject({ windowMs: 50, sealed: true });
    expectProblem(await bob.call('POST', `${path}/seats`, { terms: first.terms }), 409, 'terms-changed');
    expect((await ann.ok('PATCH', path, { clock: { sealed: false } })).clock.sealed).toBe(true);
    await sit(bob, rated);
    const friendly = await ann.ok('PATCH', path, { rated: false });
    expect(friendly).toMatchObject({ rated: false, clock: first.clock });
    expect(friendly.players[1].ready).toBe(false);
  });

  it('show strangers a private one’s rated match, and nothing else of it', async () => {
    const [ann, bob, stranger] = await accounts(site.server, 3);
    const { id, key } = await ann.ok('POST', '/tables', { game: 'popcorn', seats: 2, visibility: 'private' });
    const path = `/tables/${id}`;
    await bob.ok('POST', `${path}/members`, { key });
    const friendly = (await sit(bob, { id })).matchId;
    await resign([ann, bob], friendly);
    await resultOf(ann, friendly);
    await ann.ok('POST', `${path}/reopen`);
    await ann.ok('PATCH', path, { rated: true });
    await sit(ann, { id });
    expectProblem(await stranger.call('GET', path), 404, 'not-found');

    const { matchId } = await sit(bob, { id });
    expect(await stranger.ok('GET', path)).toMatchObject({ matchId, key: null, lastMatchId: null, tally: [] });
    await stranger.follow('table', { table: id });
    await stranger.ok('GET', `/matches/${matchId}`);
    for (const [method, secret] of [
      ['GET', `/matches/${friendly}`],
      ['GET', `${path}/chat`],
      ['POST', `${path}/latecomers`],
    ])
      expectProblem(await stranger.call(method, secret), 404, 'not-found');
    for (const secret of [key, friendly]) expect(JSON.stringify(stranger.received)).not.toContain(secret);
  });

  it('deal nobody into two ranked matches', async () => {
    const [ann, bob, cat] = await accounts(site.server, 3);
    const waiting = await ann.ok('POST', '/tables', RATED);
    const { matchId } = await ratedTable([ann, bob]);
    expectProblem(await ann.call('POST', '/tables', RATED), 409, 'busy');
    expectProblem(await bob.call('POST', `/tables/${waiting.id}/seats`), 409, 'busy');
    expect(await sit(cat, waiting)).toMatchObject({ matchId: null, players: [{ ready: false }, { ready: true }] });
    await resign([ann], matchId);
    expect((await sit(ann, waiting)).matchId).toEqual(expect.any(String));
  });

  it('take their players out of the queue, but not out of a ready check', async () => {
    const [ann, bob, ...others] = await accounts(site.server, 6);
    await enqueue([ann]);
    const { id } = await ratedTable([ann, bob]);
    expect(await queueOf(ann)).toMatchObject({ tableId: id, since: null });

    await enqueue(others);
    await tableFoundFor(others[0]);
    const table = await ratedTable([others[0], await account(site.server)]);
    expect(table).toMatchObject({ matchId: null, players: [{ ready: false }, { ready: true }] });
    for (const person of others) await person.ok('DELETE', '/queue');
  });

  it('turn away whoever the host has blocked as a full table would, like friendly ones', async () => {
    const [ann, bob, cat] = await accounts(site.server, 3);
    await ann.ok('PUT', `/me/blocks/${bob.name}`);
    const full = await ann.ok('POST', '/tables', { game: 'popcorn', seats: 2, bots: ['easy'] });
    const refusal = (await cat.call('POST', `/tables/${full.id}/seats`)).body;
    for (const rated of [true, false]) {
      const { id } = await ann.ok('POST', '/tables', { ...RATED, rated });
      for (const path of ['seats', 'latecomers'])
        expect((await bob.call('POST', `/tables/${id}/${path}`)).body).toEqual(refusal);
    }
    expect((await ratedTable([bob, ann])).matchId).toEqual(expect.any(String));
  });

  it('free the seat of someone whom the host blocks, or had blocked before becoming host', async () => {
    const [ann, bob, cat, dan] = await accounts(site.server, 4);
    const table = await ratedTable([ann, bob, cat, dan], { seats: 5 });
    const names = ({ players }) => players.flatMap((player) => player?.name ?? []);
    await bob.ok('PUT', `/me/blocks/${cat.name}`);
    await ann.ok('PUT', `/me/blocks/${dan.name}`);
    expect(names(await ann.ok('GET', `/tables/${table.id}`))).toEqual([ann.name, bob.name, cat.name]);
    await ann.ok('DELETE', `/tables/${table.id}/seats/0`);
    expect(names(await bob.ok('GET', `/tables/${table.id}`))).toEqual([bob.name]);
  });

  it('keep no seat in a rematch for someone whom the host blocked during the match', async () => {
    const [ann, bob, cat] = await accounts(site.server, 3);
    const { id, matchId } = await ratedTable([ann, bob]);
    await cat.ok('POST', `/tables/${id}/latecomers`);
    for (const { name } of [bob, cat]) await ann.ok('PUT', `/me/blocks/${name}`);
    await resign([bob], matchId);
    expect(await bob.ok('POST', `/tables/${id}/reopen`)).toMatchObject({
      players: [{ name: ann.name }, null],
      latecomers: [],
    });
  });

  it('do not deal in someone who has closed their last page, but wait for one who reloads', async () => {
    const [ann, bob, cat] = await accounts(site.server, 3);
    const sockets = [await ann.connect(), await bob.connect()];
    const table = await ratedTable([ann, bob], { seats: 3 });
    const watcher = await cat.follow('table', { table: table.id });
    sockets[0].wire.close();
    await sockets[0].closed();
    await ann.connect();
    sockets[1].wire.close();
    await watcher.until('table', ({ players }) => !players[1].ready);
    expect(readiness(await sit(cat, table))).toEqual([true, false, true]);
  });

  it('lose an erased host, and go on', async () => {
    const [ann, bob, cat] = await accounts(site.server, 3);
    const table = await ratedTable([ann, bob], { seats: 3 });
    await ann.ok('DELETE', '/me', { password: PASSWORD });
    await sit(cat, table);
    const { matchId } = await bob.ok('POST', `/tables/${table.id}/start`);
    expect(await bob.ok('GET', `/matches/${matchId}`)).toMatchObject({ ranked: true, players: [{}, {}] });
  });
}
