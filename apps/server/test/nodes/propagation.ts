import { SESSION_ENDED } from '@crumbtrail/protocol';
import { sanction } from '../moderation/support';
import { signIn } from '../support/accounts';
import { abandon, dealToGuests, DRAW, openTable } from '../support/matches';
import { guests, request, Visitor } from '../support/visitor';

/** Each action is done at the first node, and must be seen at the second. */
export function propagationTests(nodes) {
  it('pass on the lobby, a table, its chat, a move, a remark and the end', async () => {
    const [here, there] = nodes();
    const [host, friend] = await guests(here, 2);
    const far = host.at(there);
    const [lobby, me] = [await far.follow('lobby'), await far.follow('me')];
    const { id: table } = await openTable(host, { visibility: 'public' });
    await lobby.until('lobby', ({ tables }) => tables.items.some(({ id }) => id === table));

    const [seats, chat] = [await far.follow('table', { table }), await far.follow('chat', { table })];
    await host.ok('POST', `/tables/${table}/chat`, { text: 'Anyone?' });
    const { matchId: match } = await friend.ok('POST', `/tables/${table}/seats`);
    await chat.until('chat', ({ messages }) => messages[0]?.text === 'Anyone?');
    await seats.until('table', ({ matchId }) => matchId === match);
    await me.until('me', (presence) => JSON.stringify(presence).includes(match));

    const remarks = await far.follow('remarks', { match });
    const { prompt } = await remarks.watch(match);
    const mover = [host, friend][(await host.view(match)).summary.turn];
    const { body } = await mover.send(match, request(prompt.id, DRAW));
    await friend.ok('POST', `/matches/${match}/remarks`, { text: 'Hm' });
    await remarks.until('events', ({ events }) => events.at(-1).seq === body.seq);
    await remarks.until('remarks', ({ remarks: [first] }) => first?.text === 'Hm');

    await abandon([host, friend], match);
    await me.until('me', (presence) => !JSON.stringify(presence).includes(match));
  });

  it('close the sockets of someone who signs out or is banned', async () => {
    const [here, there] = nodes();
    const [leaver, lout] = await guests(here, 2);
    const sockets = await Promise.all([leaver, lout].map((person) => person.at(there).follow('me')));
    await leaver.ok('DELETE', '/sessions/current');
    await sanction(await signIn({ server: here, name: 'admin' }), 'ban', lout);
    for (const socket of sockets) expect(await socket.closed()).toBe(SESSION_ENDED);
  });
}

export function audienceTest(nodes) {
  it('count the spectators of both, and someone who is signed in only once', async () => {
    const [here, there] = nodes();
    const { match } = await dealToGuests(here);
    const [fan] = await guests(here, 1);
    const counter = await new Visitor(there).follow('audience', { match });
    const sockets = [];
    for (const watcher of [fan, fan.at(there), new Visitor(here), new Visitor(here)]) {
      sockets.push(await watcher.connect());
      await sockets.at(-1).watch(match);
    }
    await counter.until('audience', ({ watching }) => watching === 3);
    for (const socket of sockets.slice(1)) socket.wire.close();
    await counter.until('audience', ({ watching }) => watching === 1);
    expect(Math.max(...counter.all('audience').map(({ watching }) => watching))).toBe(3);
  });
}
