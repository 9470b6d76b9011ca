import { account } from '../support/accounts';
import { abandon, openTable, startMatch } from '../support/matches';
import { guest, guests, Visitor } from '../support/visitor';

const PAGE_SIZE = 20;

export function lobbyTests(site) {
  const spectator = () => new Visitor(site.server);

  it('shows a watcher a public table as it opens, fills, plays and ends', async () => {
    const [host, friend] = await guests(site.server, 2);
    const socket = await spectator().follow('lobby');
    const { id } = await openTable(host, { seats: 3, bots: ['easy'], visibility: 'public' });
    const tableIn = ({ tables }) => tables.items.find((table) => table.id === id);
    const matchIn = ({ matches }) => matches.items.find(({ tableId }) => tableId === id);
    expect(tableIn(await socket.until('lobby', tableIn))).toEqual({
      id,
      game: 'popcorn',
      rated: false,
      players: [
        { id: host.id, name: host.name, account: false, avatar: expect.any(String), bot: null },
        null,
        { id: null, name: null, account: false, bot: 'easy' },
      ],
    });
    await host.ok('PATCH', '/me', { name: 'Renamed' });
    await socket.until('lobby', (lobby) => tableIn(lobby).players[0].name === 'Renamed');

    const { matchId } = await friend.ok('POST', `/tables/${id}/seats`);
    const playing = await socket.until('lobby', (lobby) => matchIn(lobby) && !tableIn(lobby));
    expect(matchIn(playing)).toMatchObject({
      id: matchId,
      ranked: false,
      players: [{ id: host.id }, { id: friend.id }, { bot: 'easy' }],
    });
    await abandon([host, friend], matchId);
    await socket.until('lobby', (lobby) => !matchIn(lobby));
  });

  it.each([
    ['stops being public', (host, id) => host.ok('PATCH', `/tables/${id}`, { visibility: 'unlisted' })],
    ['everyone has left', (host, id) => host.ok('DELETE', `/tables/${id}/seats/0`)],
  ])('drops a table that %s', async (_, change) => {
    const host = await guest(site.server);
    const { id } = await openTable(host, { visibility: 'public' });
    const socket = await spectator().follow('lobby');
    const isListed = ({ tables }) => tables.items.some((table) => table.id === id);
    await socket.until('lobby', isListed);
    await change(host, id);
    expect(isListed(await socket.until('lobby', (lobby) => !isListed(lobby)))).toBe(false);
  });

  it.each([
    ['tables', [], 'id'],
    ['matches', ['easy'], 'matchId'],
  ])('pages through the %s, newest first and each once, while more arrive', async (list, bots, field) => {
    const host = await guest(site.server);
    const make = async () => (await openTable(host, { visibility: 'public', bots }))[field];
    const oldest = await make();
    const made = await Promise.all(Array.from({ length: PAGE_SIZE + 2 }, make));
    let page = await spectator().ok('GET', `/lobby/${list}`);
    const seen = page.items.map(({ id }) => id);
    expect(seen).toHaveLength(PAGE_SIZE);
    expect(seen).not.toContain(oldest);
    await make();
    while (page.next !== null) {
      page = await spectator().ok('GET', `/lobby/${list}?after=${page.next}`);
      seen.push(...page.items.map(({ id }) => id));
    }
    expect(seen).toEqual(expect.arrayContaining([oldest, ...made]));
    expect(new Set(seen).size).toBe(seen.length);
  });

  it('tells a person of a match that is waiting for them, for as long as they are in it', async () => {
    const [host, friend] = await guests(site.server, 2);
    const socket = await host.follow('me');
    expect(socket.all('me')).toMatchObject([{ user: { id: host.id }, matches: [] }]);
    const { id, matchId } = await startMatch([host, friend]);
    const { matches } = await socket.until('me', (me) => me.matches.length > 0);
    expect(matches).toEqual([{ id: matchId, tableId: id, game: 'popcorn', ranked: false, tournamentId: null }]);
    expect((await host.ok('GET', '/me/presence')).matches).toEqual(matches);
    await abandon([host], matchId);
    await socket.until('me', (me) => me.matches.length === 0);
    await host.ok('POST', `/matches/${matchId}/return`);
    await socket.until('me', (me) => me.matches.length === 1);
    await host.ok('PATCH', '/me', { name: 'Renamed' });
    await socket.until('me', ({ user }) => user.name === 'Renamed');
    expect(socket.all('me').at(-1).user).toEqual({
      id: host.id,
      name: 'Renamed',
      account: false,
      avatar: expect.any(String),
    });
  });

  it('shows a place in the queue to its holder, and the count to all', async () => {
    const ada = await account(site.server);
    const [own, lobby] = await Promise.all([ada.follow('me'), spectator().follow('lobby')]);
    await ada.ok('POST', '/queue', { game: 'popcorn' });
    expect((await own.until('me', ({ queue }) => queue.game)).queue).toMatchObject({ game: 'popcorn', waiting: 1 });
    await lobby.until('lobby', ({ queues }) => queues.popcorn === 1);
    await ada.ok('DELETE', '/queue');
    await own.until('me', ({ queue }) => queue.game === null);
    await lobby.until('lobby', ({ queues }) => queues.popcorn === 0);
  });

  it('has no presence for a spectator', async () => {
    const socket = await spectator().connect();
    socket.send('watch-me');
    expect((await socket.next('error', 'me')).data.code).toBe('unauthorized');
  });
}
