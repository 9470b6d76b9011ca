import { pauseAndAbandon } from '../moderation/support';
import { abandon, openTable, startMatch, untilResultRecorded } from '../support/matches';
import { expectProblem, guests } from '../support/visitor';

const CHANGES = [{ visibility: 'public' }, { seats: 2 }, { clock: { moveMs: 1000 } }, { game: 'happy-hour' }];

export function consentTests(site) {
  let host, friend, stranger;
  beforeAll(async () => ([host, friend, stranger] = await guests(site.server, 3)));

  const at = ({ id }, route = '') => `/tables/${id}${route}`;
  const heard = async (person, table) => (await person.ok('GET', at(table, '/chat'))).messages.map(({ text }) => text);

  async function gather(options) {
    const table = await openTable(host, { seats: 4, ...options });
    if (table.key) await friend.ok('POST', at(table, '/members'), { key: table.key });
    return friend.ok('POST', at(table, '/seats'));
  }

  /** A finished match between the host and the friend, after which the table gathers again. */
  async function playOnce(visibility) {
    const table = await startMatch([host, friend], { visibility });
    await host.ok('POST', at(table, '/chat'), { text: 'Between us' });
    await pauseAndAbandon({ people: [host, friend], match: table.matchId });
    await untilResultRecorded(host, table.matchId);
    await host.ok('POST', at(table, '/reopen'));
    return table;
  }

  it.each(CHANGES)('asks a ready player again after %j, and refuses a yes to the old terms', async (change) => {
    const table = await gather({ visibility: 'private' });
    const changed = await host.ok('PATCH', at(table), change);
    expect([changed.matchId, changed.players[1].ready]).toEqual([null, false]);
    expectProblem(await friend.call('POST', at(table, '/seats'), { terms: table.terms }), 409, 'terms-changed');
    expect((await friend.ok('POST', at(table, '/seats'), { terms: changed.terms })).players[1].ready).toBe(true);
  });

  it('asks nobody again after a request that changes nothing', async () => {
    const table = await gather();
    expect(await host.ok('PATCH', at(table), { seats: 4, clock: table.clock })).toEqual({ ...table, seat: 0 });
  });

  it.each(['/seats', '/start'])('puts the nonce that the host sends to %s in the record', async (route) => {
    const table = await openTable(host, { seats: 3 });
    await friend.ok('POST', at(table, '/seats'), { nonce: 'friend' });
    await host.ok('POST', at(table, route), { nonce: 'host' });
    if (route === '/seats') await host.ok('POST', at(table, '/start'));
    const { matchId } = await host.ok('POST', at(table, '/seats'), { nonce: 'too-late' });
    await abandon([host, friend], matchId);
    expect((await host.ok('GET', `/matches/${matchId}/record`)).nonces).toEqual(['host', 'friend']);
  });

  it('tells a player whom the host removes, and keeps them out of a private table until the host relents', async () => {
    const table = await gather({ visibility: 'private' });
    const socket = await friend.follow('table', { table: table.id });
    expect((await host.ok('DELETE', at(table, '/seats/1'))).removed).toMatchObject([{ id: friend.id }]);
    expect((await socket.next('error')).data).toMatchObject({ code: 'removed', topic: `table ${table.id}` });
    await host.ok('POST', at(table, '/chat'), { text: 'Meanwhile' });
    for (const call of [
      ['GET', ''],
      ['GET', '/chat'],
      ['POST', '/seats'],
      ['POST', '/latecomers'],
    ])
      expectProblem(await friend.call(call[0], at(table, call[1])), 403, 'removed');
    expectProblem(await friend.call('POST', at(table, '/members'), { key: table.key }), 403, 'removed');

    expect((await host.ok('DELETE', at(table, `/removals/${friend.id}`))).removed).toEqual([]);
    await friend.ok('POST', at(table, '/seats'));
    await host.ok('POST', at(table, '/chat'), { text: 'Welcome back' });
    expect(await heard(friend, table)).toEqual(['Welcome back']);
  });

  it('keeps a removed player from an open table’s seats, and tells no stranger', async () => {
    const table = await gather({ visibility: 'public' });
    await host.ok('DELETE', at(table, '/seats/1'));
    expect((await friend.ok('GET', at(table))).removed).toMatchObject([{ id: friend.id }]);
    expect((await stranger.ok('GET', at(table))).removed).toEqual([]);
    for (const route of ['/seats', '/latecomers'])
      expectProblem(await friend.call('POST', at(table, route)), 403, 'removed');
  });

  it('lets a player who left by choice sit again', async () => {
    const table = await gather();
    await friend.ok('DELETE', at(table, '/seats/1'));
    expect((await friend.ok('POST', at(table, '/seats'))).seat).toBe(1);
  });

  it.each(['private', 'unlisted'])(
    'shows newcomers nothing from before a table that was %s went public',
    async (visibility) => {
      const table = await playOnce(visibility);
      await host.ok('PATCH', at(table), { visibility: 'public', seats: 3 });
      for (const seen of [await stranger.ok('GET', at(table)), await stranger.ok('POST', at(table, '/seats'))])
        expect(seen).toMatchObject({ lastMatchId: null, tally: [] });
      await host.ok('POST', at(table, '/chat'), { text: 'Hello, all' });

      expect(await heard(stranger, table)).toEqual(['Hello, all']);
      expect(await heard(host, table)).toEqual(['Between us', 'Hello, all']);
      expect(await friend.ok('GET', at(table))).toMatchObject({ lastMatchId: table.matchId, tally: [{}, {}] });
      if (visibility === 'private')
        expectProblem(await stranger.call('GET', `/matches/${table.matchId}`), 404, 'not-found');
    },
  );

  it('closes a table that turns private to one who had only passed through, and tells them so', async () => {
    const table = await gather({ visibility: 'public' });
    await friend.ok('DELETE', at(table, '/seats/1'));
    const socket = await friend.follow('table', { table: table.id });
    const { key } = await host.ok('PATCH', at(table), { visibility: 'private' });
    expect((await socket.next('error')).data).toMatchObject({ code: 'not-found', reason: 'private' });
    socket.send('watch-table', { table: table.id });
    expect((await socket.next('error')).data.reason).toBeUndefined();
    expectProblem(await friend.call('GET', at(table)), 404, 'not-found');
    expect((await friend.ok('POST', at(table, '/members'), { key })).key).toBe(key);
  });
}
