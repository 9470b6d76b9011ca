import { waitFor } from '@crumbtrail/testkit/services';
import { account, PASSWORD, signIn } from '../support/accounts';
import { abandon, startMatch } from '../support/matches';
import { expectProblem, guest, Visitor } from '../support/visitor';

const HINT = 'She holds a veto';

export function audienceTests(site) {
  let people, fan, other, spectator;
  beforeAll(async () => {
    const { server } = site;
    [fan, other, ...people] = await Promise.all([account(server), account(server), account(server), guest(server)]);
    spectator = new Visitor(server);
  });

  async function liveMatch() {
    const { id: table, matchId: match } = await startMatch(people, { visibility: 'public' });
    return { table, match, chat: `/matches/${match}/audience-chat` };
  }

  it('counts each spectator once, no player, and nobody who has gone', async () => {
    const { match } = await liveMatch();
    const counter = await people[0].follow('audience', { match });
    const reaches = (count) => counter.until('audience', ({ watching }) => watching === count);
    const listed = async () =>
      (await spectator.ok('GET', '/lobby/matches')).items.find(({ id }) => id === match).watching;
    const visitors = [spectator, spectator, fan, await signIn(fan), ...people];
    const sockets = await Promise.all(visitors.map((visitor) => visitor.connect()));
    for (const socket of [...sockets, sockets[0]]) await socket.watch(match);
    expect(await listed()).toBe(3);
    await reaches(3);

    for (const socket of [sockets[0], sockets[2]]) {
      socket.send('unwatch', { match });
      // Watches take turns, so this one is answered after that.
      socket.send('watch-audience', { match });
      await socket.next('audience');
    }
    expect(await listed()).toBe(2);
    for (const socket of sockets) socket.wire.terminate();
    await reaches(0);
    await abandon(people, match);
  });

  it('keeps the spectators’ chat from the players until the end, and out of the table’s for good', async () => {
    const { table, match, chat } = await liveMatch();
    const [player] = people;
    const [listener, own] = await Promise.all([
      other.follow('audience-chat', { match }),
      player.follow('chat', { table }),
    ]);
    await own.watch(match);
    for (const topic of ['remarks', 'audience', 'audience-chat']) own.send(`watch-${topic}`, { match });
    expect((await own.next('error')).data).toMatchObject({ code: 'players-later', topic: `audience-chat ${match}` });

    const { id } = await fan.ok('POST', chat, { text: HINT });
    const messages = [
      {
        id,
        userId: fan.id,
        name: fan.name,
        account: true,
        avatar: expect.any(String),
        at: expect.any(Number),
        text: HINT,
        reaction: null,
      },
    ];
    expect(await listener.until('audience-chat', (frame) => frame.messages.length > 0)).toEqual({ match, messages });
    await people[1].ok('POST', `/tables/${table}/chat`, { text: 'Your move' });
    await own.until('chat', (frame) => frame.messages.length > 0);
    await abandon([player], match);
    for (const person of people) expectProblem(await person.call('GET', chat), 403, 'players-later');
    await player.ok('GET', '/me/data');
    expect(JSON.stringify(player.received)).not.toContain(HINT);

    await abandon(people, match);
    for (const visitor of [player, spectator]) expect(await visitor.ok('GET', chat)).toEqual({ messages });
    expect((await player.ok('GET', `/tables/${table}/chat`)).messages).toMatchObject([{ text: 'Your move' }]);
    expectProblem(await player.call('POST', chat, { text: 'I did' }), 403, 'players-later');
    expect((await fan.call('POST', chat, { reaction: 'clap' })).status).toBe(201);
  });

  it('keeps it, while the match runs, from all whom a player could pose as without an account', async () => {
    const { match, chat } = await liveMatch();
    for (const [visitor, status, code] of [
      [spectator, 401, 'unauthorized'],
      [await guest(site.server), 403, 'accounts-only'],
    ]) {
      expectProblem(await visitor.call('GET', chat), status, code);
      expectProblem(await visitor.call('POST', chat, { text: 'Hello' }), status, code);
      const socket = await visitor.connect();
      socket.send('watch-audience-chat', { match });
      expect((await socket.next('error', 'audience-chat')).data.code).toBe(code);
    }
    for (const body of ['{', {}, { text: 'a\0b' }, { text: 'x'.repeat(301) }, { reaction: '<b>' }])
      expectProblem(await fan.call('POST', chat, body), 400, 'malformed');
    expect(await fan.ok('GET', chat)).toEqual({ messages: [] });
    await abandon(people, match);
  });

  it('starts each match at a table with an empty chat', async () => {
    const { id, matchId } = await startMatch([people[0]], { bots: ['easy'] });
    await fan.ok('POST', `/matches/${matchId}/audience-chat`, { text: 'First' });
    await abandon([people[0]], matchId);
    await people[0].ok('POST', `/tables/${id}/reopen`);
    const next = await people[0].ok('POST', `/tables/${id}/seats`);
    expect(await fan.ok('GET', `/matches/${next.matchId}/audience-chat`)).toEqual({ messages: [] });
  });

  it('takes a report of a spectator’s message, against its author alone', async () => {
    const { table, match, chat } = await liveMatch();
    const { id: message } = await fan.ok('POST', chat, { text: 'Something vile' });
    const report = ({ id: user }) => other.call('POST', `/tables/${table}/reports`, { user, message });
    expectProblem(await report(people[0]), 404, 'not-found');
    expect((await report(fan)).status).toBe(204);
    expect((await other.ok('GET', '/me/data')).reports).toMatchObject([{ tableId: table }]);
    await abandon(people, match);
  });

  it('counts a spectator’s words among their data, and erases them from open pages', async () => {
    const { match, chat } = await liveMatch();
    const leaver = await account(site.server);
    await leaver.ok('POST', chat, { text: 'Forget me' });
    await fan.ok('POST', chat, { text: 'Never' });
    const listener = await other.follow('audience-chat', { match });
    expect((await leaver.ok('GET', '/me/data')).messages).toMatchObject([{ text: 'Forget me' }]);
    await leaver.ok('DELETE', '/me', { password: PASSWORD });
    await waitFor('the chat without them', () => listener.all('audience-chat').length > 1);
    expect(listener.all('audience-chat').at(-1).messages).toMatchObject([{ text: 'Never' }]);
    await abandon(people, match);
  });
}
