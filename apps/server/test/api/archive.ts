import { account } from '../support/accounts';
import { playToTheEnd } from '../support/autoplay';
import { abandon, startMatch, untilResultRecorded } from '../support/matches';
import { expectProblem, guest, Visitor } from '../support/visitor';

/** Paging and indexes are tested on a long history, in ranked/parts/lists.ts. */
export function archiveTests(site) {
  let ada, bob, spectator, won, deserted, bobs, hidden, from;
  const idsAt = async (query) => (await spectator.ok('GET', `/matches?${query}`)).items.map(({ id }) => id);

  async function finished(people, end, options) {
    const { matchId } = await startMatch(people, { visibility: 'public', ...options });
    await end(people, matchId);
    await untilResultRecorded(people[0], matchId);
    return matchId;
  }

  beforeAll(async () => {
    spectator = new Visitor(site.server);
    [ada, bob] = await Promise.all([account(site.server), account(site.server)]);
    won = await finished([ada, await guest(site.server, 'Cat')], playToTheEnd);
    deserted = await finished([ada, bob], abandon, { game: 'happy-hour', bots: ['easy'] });
    bobs = await finished([bob], abandon, { bots: ['easy'] });
    hidden = await Promise.all(
      ['unlisted', 'private'].map((visibility) => finished([ada], playToTheEnd, { visibility, bots: ['easy'] })),
    );
    await startMatch([ada], { visibility: 'public', bots: ['easy'] });
    from = (await ada.events(won))[0].at;
  });

  it('lists finished public matches, newest first, with their players and winners', async () => {
    const { items, next } = await ada.ok('GET', `/matches?from=${from}`);
    const { at, winners } = (await ada.events(won)).at(-1);
    expect(next).toBeNull();
    expect(items).toMatchObject([
      { id: bobs, winners: [] },
      { id: deserted, game: 'happy-hour', players: [{ name: ada.name }, { name: bob.name }, { bot: 'easy' }] },
      { id: won, ranked: false, startedAt: from, endedAt: at, winners, players: [{ id: ada.id }, { name: 'Cat' }] },
    ]);
  });

  it('searches by player, game, ranking and date, alone or together', async () => {
    const second = (await ada.events(deserted))[0].at;
    for (const [query, ids] of [
      [`player=${ada.name.toUpperCase()}`, [deserted, won]],
      [`player=${bob.name}&game=popcorn`, [bobs]],
      [`player=${bob.name}&ranked=true`, []],
      [`player=${ada.name}&from=${second}`, [deserted]],
      [`player=${ada.name}&to=${second}`, [won]],
      [`from=${from}&game=popcorn&ranked=false`, [bobs, won]],
      [`from=${from}&ranked=true`, []],
      [`from=${from}&to=${second + 1}`, [deserted, won]],
      [`from=${second}&to=${from}`, []],
      ...['Cat', 'nobody', '%00', '%25', "'--"].map((name) => [`player=${name}`, []]),
    ])
      expect({ query, ids: await idsAt(query) }).toEqual({ query, ids });
  });

  it('refuses a search that it cannot read', async () => {
    const times = ['', 'today', '-1', '1.5', '9'.repeat(16)].flatMap((time) => [`from=${time}`, `to=${time}`]);
    for (const query of [...times, 'game=chess', 'game=%00', 'ranked=1', 'ranked=', 'player=a&player=b'])
      expectProblem(await spectator.call('GET', `/matches?${query}`), 400, 'malformed');
  });

  it('offers as recent only what was public and played to a win', async () => {
    const { recent } = await ada.ok('GET', '/featured');
    expect(recent[0]).toBe(won);
    expect([deserted, bobs, ...hidden].filter((id) => recent.includes(id))).toEqual([]);
  });
}
