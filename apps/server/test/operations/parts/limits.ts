import { waitFor } from '@crumbtrail/testkit/services';
import { playToTheEnd } from '../../support/autoplay';
import { deal, dealToGuests, DRAW, expectNoGaps, NO_CLOCK, openTable, startMatch } from '../../support/matches';
import { refusedUpgrade } from '../../support/socket';
import { expectProblem, guest, request, Visitor } from '../../support/visitor';
import { scrape, seenFrom, times } from '../support';

const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

export function limitTests(site) {
  const limitsMet = async () =>
    Object.entries(await scrape(site.server)).filter(([name]) => name.startsWith('crumbtrail_limited'));
  let metBefore;
  beforeEach(async () => {
    metBefore = await limitsMet();
    expect(metBefore.length).toBeGreaterThan(10);
  });

  it('are never met by a party of six behind one address, playing both games at a bot’s speed', async () => {
    const server = seenFrom(site.server);
    const people = await times(6, () => guest(server));
    for (const game of ['popcorn', 'happy-hour']) {
      const { id, matchId } = await startMatch(people, { game });
      for (const person of people) {
        const tab = await person.follow('me');
        for (const topic of ['table', 'chat']) tab.send(`watch-${topic}`, { table: id });
        for (const topic of ['remarks', 'audience']) tab.send(`watch-${topic}`, { match: matchId });
        await person.ok('POST', `/tables/${id}/chat`, { text: 'Good luck' });
      }
      await playToTheEnd(people, matchId);
    }
    expect(await limitsMet()).toEqual(metBefore);
  });

  it('are never met by programs that play by polling, without a pause', async () => {
    const server = seenFrom(site.server);
    const people = await times(2, () => guest(server));
    const { match } = await deal(people);
    await times(2, async (seat) => {
      for (let view; (view = await people[seat].view(match)).prompt;) {
        const command = view.legal[Math.floor(Math.random() * view.legal.length)];
        if (command) await people[seat].send(match, request(view.prompt.id, command));
      }
    });
    expect(await limitsMet()).toEqual(metBefore);
  });

  it('drop a reader that falls behind, which can then resume where it was', async () => {
    const { match: played, people } = await dealToGuests(site.server, 4);
    await playToTheEnd(people, played);
    const { match, mover, prompt } = await dealToGuests(site.server);
    const slow = await mover.connect();
    await slow.watch(match);
    const seen = slow.events;
    slow.wire.pause();
    await waitFor('the reader to be dropped', async () => {
      for (let count = 0; count < 20; count++) slow.send('watch', { match: played, after: 0 });
      return (await scrape(site.server))['crumbtrail_sockets_dropped_total{reason="slow-reader"}'] === 1;
    });
    await mover.ok('POST', `/matches/${match}/commands`, request(prompt, DRAW));
    slow.wire.removeAllListeners('message').resume();
    expect(await slow.closed()).toBe(1006);

    const { events: missed } = await (await mover.connect()).watch(match, { after: seen.length });
    expect(missed).not.toEqual([]);
    expectNoGaps([...seen, ...missed]);
    expect([...seen, ...missed]).toEqual(await mover.events(match));
  });

  it('take JSON that nests 16 deep and no deeper, in a body or a frame', async () => {
    const visitor = new Visitor(seenFrom(site.server));
    expect((await visitor.call('POST', '/guests', { name: 'Ada', more: nested(15) })).status).toBe(201);
    const refused = await visitor.call('POST', '/guests', { name: 'Ada', more: nested(16) });
    expectProblem(refused, 400, 'malformed');
    expect(refused.body.detail).toBe('The body may nest at most 16 deep.');

    const socket = await visitor.connect();
    socket.send('ping', nested(15));
    await socket.next('pong');
    socket.send('ping', nested(16));
    expect((await socket.next('error')).data.detail).toBe('The frame may nest at most 16 deep.');
  });

  it('take a list of 256 items and no more', async () => {
    const visitor = new Visitor(seenFrom(site.server));
    const withList = (length) => visitor.call('POST', '/guests', { name: 'Ada', more: [Array(length).fill(0)] });
    expect((await withList(256)).status).toBe(201);
    expect((await withList(257)).body.detail).toBe('The body may have at most 256 items in a list.');
  });

  it('refuse a flood of frames, answer a command in it by its id, and keep the socket', async () => {
    const socket = await new Visitor(seenFrom(site.server)).connect();
    const isLimited = ({ code }) => code === 'rate-limited';
    for (let sent = 0; sent < 30_000 && !socket.all('refused').some(isLimited);) {
      for (let count = 0; count < 1000; count++) socket.send('command', { match: 'm', ...request('1', DRAW) });
      sent += 1000;
      await waitFor('an answer to each', () => socket.all('refused').length === sent);
    }
    const answers = socket.all('refused');
    expect(answers.findIndex(isLimited)).toBeGreaterThanOrEqual(2000);
    expect(answers.find(isLimited)).toMatchObject({ id: expect.any(String), retryAfterMs: expect.any(Number) });
    await waitFor('a ping to be answered', () => socket.send('ping', {}).then(() => socket.all('pong').length > 0));
  });

  it.each([
    ['user', 100, () => guest(seenFrom(site.server))],
    ['address', 1000, () => new Visitor(seenFrom(site.server))],
  ])('give one %s %i sockets, and another once one has closed', async (_, most, arrive) => {
    const visitor = await arrive();
    const sockets = [];
    while (sockets.length < most) sockets.push(...(await times(100, () => visitor.connect())));
    const refused = await refusedUpgrade(site.server, visitor.credentials);
    expectProblem(refused, 429, 'rate-limited');
    expect(refused.body.detail).toContain(`at most ${most} sockets`);

    sockets.pop().wire.terminate();
    sockets.push(await waitFor('room for a socket', () => visitor.connect().catch(() => null)));
    for (const { wire } of sockets) wire.terminate();
  });

  it('give one person 100 open tables on all nodes together, and another once one has started', async () => {
    const host = await guest(site.server);
    const open = (node) => host.at(node).call('POST', '/tables', { game: 'popcorn', seats: 2, clock: NO_CLOCK });
    const answers = await times(104, (index) => open(index % 2 ? site.server : site.plain));
    const refused = answers.filter(({ status }) => status !== 201);
    expect(refused).toHaveLength(4);
    expectProblem(refused[0], 429, 'rate-limited');
    // By then the oldest table has expired.
    expect(Number(refused[0].headers.get('retry-after')) / 3600).toBeCloseTo(2, 1);

    const { id } = answers.find(({ status }) => status === 201).body;
    await host.ok('POST', `/tables/${id}/bots`, { levels: ['easy'] });
    await openTable(host);
  });
}
