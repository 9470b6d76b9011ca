import { account } from '../support/accounts';
import { abandon, DRAW, openTable, startMatch, untilResultRecorded } from '../support/matches';
import { matchChanges, matchReads, tableChanges } from '../support/routes';
import { expectProblem, guest, request, Visitor } from '../support/visitor';

export function visibilityTests(site) {
  let host, stranger, spectator;
  beforeAll(async () => {
    [host, stranger] = await Promise.all([account(site.server), guest(site.server)]);
    spectator = new Visitor(site.server);
  });
  const watches = (table, match) => [
    ['watch', { match, after: 0 }],
    ['watch-table', { table }],
    ['watch-remarks', { match }],
    ['watch-audience', { match }],
    ['watch-audience-chat', { match }],
  ];

  it.each([
    ['public', true],
    ['unlisted', false],
    [undefined, false],
    ['private', false],
  ])('with visibility %s, whether a table and its match are listed is %s', async (visibility, isListed) => {
    const lists = async (path, id) => JSON.stringify(await stranger.ok('GET', path)).includes(id);
    const { id } = await openTable(host, { visibility });
    expect([await lists('/lobby', id), await lists('/lobby/tables', id)]).toEqual([isListed, isListed]);
    const { matchId } = await host.ok('POST', `/tables/${id}/bots`, { levels: ['easy'] });
    expect([await lists('/lobby', matchId), await lists('/lobby/matches', matchId)]).toEqual([isListed, isListed]);
    await abandon([host], matchId);
    await untilResultRecorded(host, matchId);
    expect([await lists('/lobby', id), await lists(`/players/${host.name}/matches`, matchId)]).toEqual([
      false,
      isListed,
    ]);
    for (const archive of ['/matches', `/matches?player=${host.name}`])
      expect(await lists(archive, matchId)).toBe(isListed);
    expect((await host.ok('GET', '/me/matches')).items).toContainEqual(expect.objectContaining({ matchId }));
  });

  it.each(['public', 'unlisted'])(
    'shows anyone all of a table that is %s, but for its chat and key',
    async (visibility) => {
      const { id, matchId } = await startMatch([host], { visibility, bots: ['easy'] });
      await abandon([host], matchId);
      await untilResultRecorded(host, matchId);
      for (const route of matchReads(matchId)) expect((await spectator.call(...route)).status).toBe(200);
      expect(await spectator.ok('GET', `/tables/${id}`)).toMatchObject({ visibility, key: null });
      const socket = await spectator.connect();
      for (const frame of [...watches(id, matchId), ['watch-chat', { table: id }]]) socket.send(...frame);
      expect((await socket.next('error')).data.code).toBe('unauthorized');
      expect(socket.frames.map(({ event }) => event)).toEqual([
        'events',
        'table',
        'remarks',
        'audience',
        'audience-chat',
        'error',
      ]);
    },
  );

  it('answers for a private table and its match, on every route and frame, as if there were none', async () => {
    const { id, matchId } = await startMatch([host], { visibility: 'private', bots: ['easy'] });
    const reads = (table, match) => [['GET', `/tables/${table}`], ...matchReads(match)];
    const all = (table, match) => [
      ...reads(table, match),
      ['GET', `/tables/${table}/chat`],
      ...tableChanges(table),
      ...matchChanges(match),
    ];
    for (const [visitor, routes] of [
      [spectator, reads],
      [stranger, all],
    ]) {
      const answersFor = (...ids) => Promise.all(routes(...ids).map((route) => visitor.call(...route)));
      const [hidden, missing] = [await answersFor(id, matchId), await answersFor('missing', 'missing')];
      for (const answer of hidden) expectProblem(answer, 404, 'not-found');
      expect(hidden.map(({ body }) => body)).toEqual(missing.map(({ body }) => body));
    }
    const socket = await stranger.connect();
    for (const frame of [...watches(id, matchId), ['watch-chat', { table: id }]]) {
      socket.send(...frame);
      expect(
        (await socket.next('error', 'events', 'table', 'remarks', 'chat', 'audience', 'audience-chat')).data.code,
      ).toBe('not-found');
    }
    expect((await socket.command(matchId, request('1', DRAW))).data.code).toBe('not-found');
  });

  it('lets the holder of its key watch a private table, and sit at it', async () => {
    const { id, key } = await openTable(host, { visibility: 'private' });
    const [player, watcher] = await Promise.all([guest(site.server), guest(site.server)]);
    for (const person of [player, watcher, watcher]) {
      expect(await person.ok('POST', `/tables/${id}/members`, { key })).toMatchObject({ key, seat: null });
    }
    const { matchId } = await player.ok('POST', `/tables/${id}/seats`);
    expect(await watcher.view(matchId)).toMatchObject({ seat: null, legal: [] });
    expect((await (await watcher.connect()).watch(matchId)).events[0].type).toBe('MatchStarted');
  });

  it('ends a stranger’s watch when a table turns private, and sends them no key', async () => {
    const { id } = await openTable(host, { visibility: 'public' });
    const socket = await stranger.follow('table', { table: id });
    const { key } = await host.ok('PATCH', `/tables/${id}`, { visibility: 'private' });
    expect((await socket.next('error')).data).toMatchObject({ code: 'not-found', topic: `table ${id}` });
    expect(JSON.stringify(socket.frames)).not.toContain(key);
  });

  it('keeps a private match private after its table turns public', async () => {
    const { id, matchId } = await startMatch([host], { visibility: 'private', bots: ['easy'] });
    await abandon([host], matchId);
    await host.ok('POST', `/tables/${id}/reopen`);
    await host.ok('PATCH', `/tables/${id}`, { visibility: 'public' });
    expect((await stranger.ok('GET', `/tables/${id}`)).key).toBeNull();
    for (const route of matchReads(matchId)) expectProblem(await stranger.call(...route), 404, 'not-found');
  });
}
