import { range } from '@crumbtrail/engine';
import { ONLINE_LISTED } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { sanction } from '../moderation/support';
import { accounts } from '../ranked/support';
import { account, freshName, PASSWORD } from '../support/accounts';
import { openTable, startMatch } from '../support/matches';
import { expectProblem, guest, Visitor } from '../support/visitor';
import { listed, untilListed, untilUnlisted } from './support';

export function onlineTests(site) {
  const connected = [];
  async function connect(person) {
    const socket = await person.connect();
    connected.push({ person, socket });
    return socket;
  }
  // The server notes a closing after the client has seen it, and the next test may count who is online.
  afterEach(async () => {
    for (const { socket } of connected) socket.wire.close();
    for (const { person } of connected.splice(0)) if (person.name) await untilUnlisted(site.server, person);
  });

  it('lists an account once, from its first socket until its last closes, and never a guest', async () => {
    const [ada, visitor] = [await account(site.server), await guest(site.server, freshName())];
    expect(await listed(site.server, ada)).toBeUndefined();
    const [, first, second] = [await connect(visitor), await connect(ada), await connect(ada)];
    expect(await untilListed(site.server, ada)).toEqual({
      name: ada.name,
      avatar: expect.any(String),
      activity: 'idle',
    });
    const { players, count } = await visitor.ok('GET', '/online');
    expect(players.filter(({ name }) => [ada.name, visitor.name].includes(name))).toHaveLength(1);
    expect(count).toBe(players.length);

    first.wire.close();
    await first.closed();
    expect(await listed(site.server, ada)).toBeDefined();
    second.wire.terminate();
    await untilUnlisted(site.server, ada);
  });

  it('says who waits and who plays, and names only public tables', async () => {
    const [ada, bea, cyd] = await accounts(site.server, 3);
    await connect(ada);
    const { name, avatar } = await untilListed(site.server, ada);
    await ada.ok('POST', '/queue', { game: 'happy-hour' });
    expect(await listed(site.server, ada)).toEqual({ name, avatar, activity: 'waiting' });
    await ada.ok('DELETE', '/queue');

    for (const visibility of ['unlisted', 'private']) {
      await openTable(ada, { visibility });
      expect(await listed(site.server, ada)).toEqual({ name, avatar, activity: 'idle' });
      const { matchId } = await startMatch([ada, bea, cyd], { visibility });
      expect(await listed(site.server, ada)).toEqual({ name, avatar, activity: 'playing' });
      // The others play on without her.
      await ada.ok('POST', `/matches/${matchId}/leave`);
      expect(await listed(site.server, ada)).toEqual({ name, avatar, activity: 'idle' });
    }

    const { id: tableId } = await openTable(ada, { visibility: 'public' });
    expect(await listed(site.server, ada)).toEqual({ name, avatar, activity: 'waiting', tableId, game: 'popcorn' });
    await bea.ok('POST', `/tables/${tableId}/seats`);
    expect(await listed(site.server, ada)).toEqual({ name, avatar, activity: 'playing', tableId, game: 'popcorn' });
  });

  it('leaves the hidden, the banned and the erased out of every list and count', async () => {
    const people = await accounts(site.server, 3);
    const [shy, lout, gone] = people;
    for (const person of people) await connect(person).then(() => untilListed(site.server, person));
    const watcher = await connect(new Visitor(site.server));
    watcher.send('watch-online');
    const { count } = await gone.ok('GET', '/online');

    await shy.ok('PUT', '/me/hiding', { hidden: true });
    await sanction(site.moderator, 'ban', lout);
    await gone.ok('DELETE', '/me', { password: PASSWORD });
    for (const person of people) expect(await listed(site.server, person)).toBeUndefined();
    expect((await shy.ok('GET', '/online')).count).toBe(count - 3);
    await watcher.until('online', (frame) => frame.count === count - 3);
    expect(await shy.ok('GET', '/me/hiding')).toEqual({ hidden: true });
    expect((await shy.ok('GET', '/me/data')).online).toEqual([{ isOnline: true, isHidden: true }]);

    await shy.ok('PUT', '/me/hiding', { hidden: false });
    await watcher.until('online', (frame) => frame.count === count - 2);
  });

  it('names a few in its frame, those who wait first, and everyone in its pages', async () => {
    const stem = freshName('Z');
    const crowd = await Promise.all(range(ONLINE_LISTED.inFrame + 1).map((n) => account(site.server, `${stem} é${n}`)));
    await Promise.all(crowd.map(connect));
    await openTable(crowd[9], { visibility: 'public' });
    const page = (more = '') => crowd[0].ok('GET', `/online?search=${stem.toUpperCase()}+É${more}`);
    await waitFor('everyone', async () => (await page()).players.length === crowd.length);

    const names = [];
    for (let after = ''; after !== null;) {
      const { players, next } = await page(`&limit=7${after}`);
      names.push(...players.map(({ name }) => name));
      after = next && `&after=${encodeURIComponent(next)}`;
    }
    expect(names).toEqual(crowd.map(({ name }) => name).sort());

    const watcher = await connect(new Visitor(site.server));
    watcher.send('watch-online');
    const { players, waiting } = await watcher.until('online', ({ count }) => count >= crowd.length);
    expect(players).toHaveLength(ONLINE_LISTED.inFrame);
    expect(players.slice(0, waiting)).toContainEqual(expect.objectContaining({ name: crowd[9].name }));
  });

  it('refuses bad input', async () => {
    const ada = await account(site.server);
    for (const query of ['limit=0', 'limit=1001', 'limit=many', `search=${'a'.repeat(41)}`, 'name=a&name=b'])
      expectProblem(await ada.call('GET', `/online?${query}`), 400, 'malformed');
    for (const body of [{}, { hidden: 'yes' }])
      expectProblem(await ada.call('PUT', '/me/hiding', body), 400, 'malformed');
  });
}
