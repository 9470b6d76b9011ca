import { findNewestRules } from '@crumbtrail/catalog';
import { cardSetHash } from '@crumbtrail/record';
import { waitFor } from '@crumbtrail/testkit/services';
import { account, PASSWORD, signIn } from '../../support/accounts';
import { expectProblem, guest, Visitor } from '../../support/visitor';
import { accounts, enqueue, queueOf, rankedMatch, resign, openTableAs, tableFoundFor } from '../support';

export function queueTests(site) {
  it('is for accounts only', async () => {
    const stranger = await guest(site.server);
    for (const [method, body] of [['POST', { game: 'popcorn' }], ['DELETE', { game: 'popcorn' }], ['GET']]) {
      expectProblem(await stranger.call(method, '/queue', body), 403, 'accounts-only');
      expectProblem(await new Visitor(site.server).call(method, '/queue', body), 401, 'unauthorized');
    }
  });

  it('holds one place for an account, in one game', async () => {
    const ann = await account(site.server);
    for (const body of [
      {},
      { game: 'chess' },
      { game: 7 },
      { game: '\0' },
      '[',
      { games: [] },
      { games: ['chess'] },
      { game: 'popcorn', games: ['popcorn'] },
    ])
      expectProblem(await ann.call('POST', '/queue', body), 400, 'malformed');
    const joined = await ann.call('POST', '/queue', { game: 'popcorn' });
    expect(joined).toMatchObject({ status: 202, body: { game: 'popcorn', tableId: null, waiting: 1 } });
    expect(await ann.call('POST', '/queue', { game: 'popcorn' })).toMatchObject({ status: 202, body: joined.body });
    expectProblem(await ann.call('POST', '/queue', { game: 'happy-hour' }), 409, 'busy');

    await ann.ok('DELETE', '/queue', { game: 'happy-hour' });
    expect(await queueOf(ann)).toEqual(joined.body);
    for (const body of [{ game: 'popcorn' }, undefined]) {
      expect((await ann.call('DELETE', '/queue', body)).status).toBe(204);
      expect(await queueOf(ann)).toMatchObject({ game: null, tableId: null });
    }
  });

  it('holds one place for several games, which can be changed', async () => {
    const ann = await account(site.server);
    const waiting = async () => (await ann.ok('GET', '/lobby')).queues;
    const { since, ...joined } = await ann.ok('POST', '/queue', { games: ['happy-hour', 'popcorn', 'popcorn'] });
    expect(joined).toMatchObject({ game: 'happy-hour', games: ['happy-hour', 'popcorn'] });
    expect((await ann.ok('POST', '/queue', { game: 'popcorn' })).games).toEqual(joined.games);
    expect(await waiting()).toEqual({ popcorn: 1, 'happy-hour': 1 });
    await ann.ok('DELETE', '/queue', { game: 'happy-hour' });
    expect(await waiting()).toEqual({ popcorn: 1, 'happy-hour': 0 });
    expect(await ann.ok('POST', '/queue', { games: ['happy-hour'] })).toMatchObject({ since, games: ['happy-hour'] });
    await ann.ok('DELETE', '/queue');
  });

  it('seats all of five in the game that they share, and takes them out of the other', async () => {
    const [picky, ...people] = await accounts(site.server, 5);
    const joinBoth = (person) => person.ok('POST', '/queue', { games: ['popcorn', 'happy-hour'] });
    for (const person of people.slice(0, 3)) await joinBoth(person);
    // Together, since four are held for only two seconds before they get a table of their own.
    await Promise.all([joinBoth(people[3]), enqueue([picky], 'happy-hour')]);
    const tableId = await tableFoundFor(picky);
    expect(await queueOf(people[0])).toMatchObject({ tableId, game: 'happy-hour', games: ['happy-hour'] });
    expect((await picky.ok('GET', '/lobby')).queues).toEqual({ popcorn: 0, 'happy-hour': 0 });
    expectProblem(await people[0].call('POST', '/queue', { games: ['popcorn'] }), 409, 'busy');
    const match = await openTableAs([picky, ...people]);
    expect((await picky.ok('GET', `/matches/${match}`)).players).toHaveLength(5);
  });

  it('finds four a table that nobody else can change, and deals a ranked match once all have sat', async () => {
    const [stranger, ...people] = await accounts(site.server, 5);
    await enqueue(people);
    const tableId = await tableFoundFor(people[0]);
    const path = `/tables/${tableId}`;
    expect(await people[0].ok('POST', `${path}/seats`)).toMatchObject({ matchId: null, ranked: true });
    expect(await Promise.all(people.map(queueOf))).toMatchObject(
      [true, false, false, false].map((isReady) => ({ tableId, isReady, readyBy: expect.any(Number) })),
    );
    expectProblem(await stranger.call('POST', `${path}/seats`), 409, 'full');
    expectProblem(await people[0].call('POST', `${path}/bots`, { levels: ['easy'] }), 403, 'not-host');
    expectProblem(await people[0].call('POST', `${path}/start`), 403, 'not-host');
    expectProblem(await people[0].call('PATCH', path, { visibility: 'private' }), 403, 'not-host');

    const match = await openTableAs(people);
    const spectator = new Visitor(site.server);
    expect(await spectator.ok('GET', path)).toMatchObject({ matchId: match, visibility: 'public', readyBy: null });
    const info = await spectator.ok('GET', `/matches/${match}`);
    expect(info).toMatchObject({
      ranked: true,
      clock: { moveMs: 600_000, windowMs: 50, sealed: true },
      cardSet: cardSetHash(findNewestRules('popcorn').houseCards),
    });
    expect(info.players.map(({ name }) => name).sort()).toEqual(people.map(({ name }) => name).sort());
  });

  it('drops whoever declines, and the others keep their place', async () => {
    const [late, decliner, ...others] = await accounts(site.server, 5);
    await enqueue([decliner, ...others]);
    const tableId = await tableFoundFor(decliner);
    const { since } = await queueOf(others[0]);
    await others[0].ok('POST', `/tables/${tableId}/seats`);
    await enqueue([late]);
    await decliner.ok('DELETE', '/queue');
    expect(await queueOf(decliner)).toMatchObject({ game: null, tableId: null, missedTableId: null });
    expectProblem(await decliner.call('POST', `/tables/${tableId}/seats`), 404, 'not-found');
    expect(await queueOf(others[0])).toMatchObject({ game: 'popcorn', since, isReady: false });
    expect(await openTableAs([late, ...others])).toEqual(expect.any(String));
  });

  it('names no rival before the deal', async () => {
    const people = await accounts(site.server, 4);
    await enqueue(people);
    const id = await tableFoundFor(people[0]);
    const onlooker = new Visitor(site.server);
    await people[0].follow('table', { table: id });
    await people[0].ok('POST', `/tables/${id}/seats`);
    const { players } = await onlooker.ok('GET', `/tables/${id}`);
    expect(players.map(({ avatar }) => avatar)).toEqual([null, null, null, null]);
    expectProblem(await people[0].call('POST', `/tables/${id}/reports`, { user: people[1].id }), 404, 'not-found');

    const seen = JSON.stringify([people[0].received, onlooker.received]);
    expect(people.filter(({ id, name }) => seen.includes(id) || seen.includes(name))).toEqual([people[0]]);
    await openTableAs(people);
  });

  it('drops an account when the session that joined ends, and not when another does', async () => {
    const ann = await account(site.server);
    const [phone, laptop] = [await signIn(ann), await signIn(ann)];
    await enqueue([phone]);
    await laptop.ok('DELETE', '/sessions/current');
    expect((await queueOf(ann)).game).toBe('popcorn');
    await phone.ok('DELETE', '/sessions/current');
    expect((await queueOf(ann)).game).toBeNull();

    await enqueue([await signIn(ann)]);
    await ann.ok('PUT', '/me/password', { current: PASSWORD, password: 'another good long one' });
    await waitFor('the queue to drop them', async () => (await queueOf(ann)).game === null);
  });

  it('takes nobody who is in a ranked match, until they leave it', async () => {
    const people = await accounts(site.server, 4);
    const match = await rankedMatch(people);
    const [ann] = people;
    for (const game of ['popcorn', 'happy-hour'])
      expectProblem(await ann.call('POST', '/queue', { game }), 409, 'busy');
    await ann.ok('DELETE', '/queue');
    expect(await queueOf(ann)).toMatchObject({ tableId: expect.any(String), isReady: true });
    await resign([ann], match);
    expect(await ann.ok('POST', '/queue', { game: 'happy-hour' })).toMatchObject({ game: 'happy-hour', tableId: null });
    await ann.ok('DELETE', '/queue');
  });
}
