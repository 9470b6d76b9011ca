import { openTable, startMatch } from '../support/matches';
import { expectProblem, guest, guests, Visitor } from '../support/visitor';

const person = (name) => expect.objectContaining({ id: expect.any(String), name, account: false, bot: null });
const bot = (level) => ({ id: null, name: null, account: false, bot: level, ready: true, away: false });

export function tableTests(site) {
  let host, friend, stranger;
  beforeAll(async () => {
    [host, friend, stranger] = await Promise.all(
      ['Host', 'Friend', 'Stranger'].map((name) => guest(site.server, name)),
    );
  });
  const sit = (visitor, { id }) => visitor.call('POST', `/tables/${id}/seats`);
  const vacate = (visitor, { id }, seat) => visitor.call('DELETE', `/tables/${id}/seats/${seat}`);
  const read = (visitor, { id }) => visitor.ok('GET', `/tables/${id}`);

  it('seats its maker, publishes a commitment, and starts from the friendly clock', async () => {
    const { status, body } = await host.call('POST', '/tables', { game: 'popcorn', seats: 3, bots: ['hard'] });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      commitment: expect.stringMatching(/^[0-9a-f]{64}$/),
      matchId: null,
      seat: 0,
      players: [person('Host'), null, bot('hard')],
      clock: { moveMs: 90_000, windowMs: 5000, quickMs: 2500, sealed: true },
    });
    expect(await read(new Visitor(site.server), body)).toEqual({ ...body, seat: null });
  });

  it('starts the match as the last seat is taken, under the same commitment', async () => {
    const table = await openTable(host, { seats: 3 });
    expect(await sit(friend, table)).toMatchObject({ status: 200, body: { seat: 1, matchId: null } });
    const { body } = await sit(stranger, table);
    expect(body).toMatchObject({ seat: 2, matchId: expect.any(String), commitment: table.commitment });
    expect(await friend.ok('GET', `/matches/${body.matchId}`)).toMatchObject({
      tableId: table.id,
      seat: 1,
      players: ['Host', 'Friend', 'Stranger'].map(person),
    });
  });

  it('changes nothing when a seat is taken again, before or after the start, and is full to others', async () => {
    const table = await openTable(host);
    expect(await sit(host, table)).toMatchObject({ status: 200, body: table });
    const { body: started } = await sit(friend, table);
    expect(await sit(friend, table)).toMatchObject({ status: 200, body: started });
    expectProblem(await sit(stranger, table), 409, 'full');
  });

  it('gives one seat to someone who asks several times at once', async () => {
    const table = await openTable(host, { seats: 4 });
    await Promise.all([1, 2, 3, 4].map(() => sit(friend, table)));
    expect((await read(host, table)).players).toEqual([person('Host'), person('Friend'), null, null]);
  });

  it('gives the last seat to exactly one of many who ask at once', async () => {
    const [table, crowd] = await Promise.all([openTable(host), guests(site.server, 8)]);
    const answers = await Promise.all(crowd.map((visitor) => sit(visitor, table)));
    expect(answers.map(({ body }) => body.code ?? 'seated').sort()).toEqual([...Array(7).fill('full'), 'seated']);
    const winner = answers.findIndex(({ status }) => status === 200);
    const { matchId } = await read(host, table);
    expect(answers[winner].body.matchId).toBe(matchId);
    expect((await crowd[winner].view(matchId)).seat).toBe(1);
  });

  it('lets only the host add bots, and only as many as fit', async () => {
    const table = await openTable(host, { seats: 3 });
    const addBots = (visitor, levels) => visitor.call('POST', `/tables/${table.id}/bots`, { levels });
    expectProblem(await addBots(friend, ['easy']), 403, 'not-host');
    expectProblem(await addBots(host, ['easy', 'easy', 'easy']), 409, 'full');
    expect(await read(host, table)).toEqual(table);
    expect((await addBots(host, ['easy', 'normal'])).body).toMatchObject({
      matchId: expect.any(String),
      players: [person('Host'), bot('easy'), bot('normal')],
    });
  });

  it('lets people leave, and the host clear any seat', async () => {
    const table = await openTable(host, { seats: 5, bots: ['easy'] });
    await sit(friend, table);
    await sit(stranger, table);
    expectProblem(await vacate(friend, table, 2), 403, 'not-host');
    expect((await vacate(friend, table, 1)).body.seat).toBeNull();
    await vacate(host, table, 2);
    expect((await vacate(host, table, 4)).body.players).toEqual([person('Host'), null, null, null, null]);
  });

  it('fixes the seats once the match has started', async () => {
    expectProblem(await vacate(friend, await startMatch([host, friend]), 1), 409, 'started');
  });

  it('tells a watcher of each change, until they stop watching', async () => {
    const [table, socket] = await Promise.all([openTable(host, { seats: 3 }), host.connect()]);
    socket.send('watch-table', { table: table.id });
    expect((await socket.next('table')).data).toEqual(table);
    await sit(friend, table);
    expect((await socket.next('table')).data.players[1]).toEqual(person('Friend'));

    socket.send('unwatch-table', { table: table.id });
    await socket.flush();
    // Watches take turns, so a third table frame would come before this one's answer.
    await socket.watch((await sit(stranger, table)).body.matchId);
    expect(socket.all('table')).toHaveLength(2);
  });
}
