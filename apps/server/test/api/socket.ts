import { playToTheEnd } from '../support/autoplay';
import { deal, dealToGuests, DRAW, expectNoGaps, openWindow, PASS } from '../support/matches';
import { openSocket, refusedUpgrade } from '../support/socket';
import { expectOneVetoLanded } from '../support/veto-race';
import { expectProblem, guest, request, Visitor } from '../support/visitor';

export function socketTests(site) {
  it('answers a watch at once, with the events, the prompt and the server’s time', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const askedAt = Date.now();
    const { now, ...frame } = await (await mover.connect()).watch(match);
    expect(frame).toEqual({ match, events: await mover.events(match), prompt: { id: prompt, deadline: null } });
    expect(now).toBeGreaterThanOrEqual(askedAt);
    expect(now).toBeLessThanOrEqual(Date.now());
  });

  it('sends each commit with the caller’s legal commands, when asked for them', async () => {
    const { match, mover, rivals, prompt, seq } = await dealToGuests(site.server);
    const [{ person }] = rivals;
    const socket = await person.connect();
    expect(await socket.watch(match, { after: seq, legal: true })).toMatchObject({ events: [], legal: [] });
    await mover.send(match, request(prompt, DRAW));
    const { data } = await socket.next('events');
    expect(data.events).toEqual(await person.events(match, seq));
    expect(data.legal).toContainEqual(DRAW);
    expect(data.legal).toEqual((await person.view(match)).legal);
  });

  it('gives every event once and in order to a reader who keeps dropping and resuming during play', async () => {
    const { match, people } = await dealToGuests(site.server, 3);
    const spectator = new Visitor(site.server);
    const playing = playToTheEnd(people, match);
    const seen = [];
    while (seen.at(-1)?.type !== 'MatchWon') {
      const socket = await spectator.connect();
      await socket.watch(match, { after: seen.length });
      seen.push(...socket.events);
      socket.wire.terminate();
    }
    const [{ person, socket }] = await playing;
    expectNoGaps(seen);
    expect(seen).toEqual(await spectator.events(match));
    expect(socket.events).toEqual(await person.events(match));
  });

  it('replaces a watch that is sent again, and ends only the one that is unwatched', async () => {
    const kept = await dealToGuests(site.server);
    const dropped = await deal(kept.people);
    const socket = await kept.mover.connect();
    for (const { match, seq } of [kept, kept, dropped]) await socket.watch(match, { after: seq });
    socket.send('unwatch', { match: dropped.match });
    await socket.flush();
    for (const { match, mover, prompt } of [dropped, kept]) await mover.send(match, request(prompt, DRAW));
    await socket.flush();
    expect(socket.all('events').slice(3)).toMatchObject([{ match: kept.match }]);
  });

  it('does not let an unwatch overtake its watch', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const socket = await mover.connect();
    socket.send('watch', { match, after: 0 });
    socket.send('unwatch', { match });
    await socket.next('events');
    await socket.flush();
    await socket.command(match, request(prompt, DRAW));
    expect(socket.all('events')).toHaveLength(1);
  });

  it('acknowledges and refuses commands as HTTP does', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const answerTo = async (visitor, command) => (await visitor.connect()).command(match, { id: 'a', prompt, command });
    const refused = (code) => ({ event: 'refused', data: { id: 'a', code } });
    const unknown = { type: 'juggle' };
    expect(await answerTo(new Visitor(site.server), unknown)).toMatchObject(refused('unauthorized'));
    expect(await answerTo(await guest(site.server), unknown)).toMatchObject(refused('not-seated'));
    expect(await answerTo(mover, unknown)).toMatchObject(refused('malformed'));
    expect(await answerTo(mover, PASS)).toMatchObject(refused('illegal'));
    const accepted = await answerTo(mover, DRAW);
    expect(accepted).toMatchObject({ event: 'ack', data: { id: 'a', seq: (await mover.view(match)).seq } });
  });

  it('lands one of two vetoes that are sent together', async () => {
    const race = await openWindow(site.server, 3);
    const sockets = await Promise.all(race.rivals.map(({ person }) => person.connect()));
    const frames = await Promise.all(
      race.rivals.map(({ veto }, index) => sockets[index].command(race.match, request(race.window.id, veto))),
    );
    const { loser } = await expectOneVetoLanded(
      race,
      frames.map(({ data }) => data),
    );
    expect(loser.answer.lateByMs).toBeGreaterThanOrEqual(0);
  });

  it('takes a cookie only from our own pages, and a bearer from anywhere', async () => {
    const { match, mover } = await dealToGuests(site.server);
    const cookie = `theme=dark; crumbtrail=${mover.token}`;
    for (const origin of ['http://elsewhere.test', 'http://127.0.0.1:1', 'null', undefined]) {
      expectProblem(await refusedUpgrade(site.server, { cookie, ...(origin && { origin }) }), 403, 'cross-site');
    }
    for (const headers of [
      { cookie, origin: site.server.origin },
      { ...mover.credentials, origin: 'http://elsewhere.test' },
    ]) {
      const socket = await openSocket(site.server, headers);
      expect((await socket.watch(match, { legal: true })).legal).toContainEqual(DRAW);
    }
  });

  it('refuses an unknown token at the upgrade', async () => {
    expectProblem(await refusedUpgrade(site.server, { authorization: 'Bearer unknown' }), 401, 'unauthorized');
  });

  it('reads a frame of 16 KiB, and closes on one byte more', async () => {
    const socket = await openSocket(site.server);
    const pingOf = (bytes) => '{"event":"ping"}'.padEnd(bytes);
    socket.wire.send(pingOf(16 * 1024));
    await socket.next('pong');
    socket.wire.send(pingOf(16 * 1024 + 1));
    expect(await socket.closed()).toBe(1009);
  });
}
