import { range } from '@crumbtrail/engine';
import { spellOut } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { playToTheEnd } from '../support/autoplay';
import { dealToGuests, DRAW, startMatch } from '../support/matches';
import { guests, request, Visitor } from '../support/visitor';

/** Every frame of a watch, whichever form it came in. */
const newsOn = (socket) =>
  socket.frames.flatMap(({ event, data }) => (event === 'commit' ? spellOut(data) : event === 'events' ? data : []));
const untilOver = (socket) => waitFor('the last commit', () => newsOn(socket).at(-1).prompt === null);

async function watching(visitor, match, options) {
  const socket = await visitor.connect();
  await socket.watch(match, options);
  return socket;
}

async function inOrder(items, make) {
  const made = [];
  for (const item of items) made.push(await make(item));
  return made;
}

export function broadcastTests(site) {
  it.each(['popcorn', 'happy-hour'])(
    'tells each viewer of %s the same in brief, in full and over HTTP',
    async (game) => {
      const people = await guests(site.server, 3);
      const { matchId: match } = await startMatch(people, { game });
      const viewers = [...people, new Visitor(site.server)];
      // A seat's tabs beyond the fourth are served with the crowd.
      const forms = [{ brief: true, legal: true }, { legal: true }, { brief: true }, {}, { legal: true }];
      const watches = await Promise.all(
        viewers.map((viewer) => inOrder(forms, (form) => watching(viewer, match, form))),
      );
      await playToTheEnd(people, match);
      await Promise.all(watches.flat().map(untilOver));

      for (const [index, sockets] of watches.entries()) {
        const [briefLegal, fullLegal, brief, full, fifth] = sockets.map((socket) =>
          newsOn(socket).map((news) => ({ ...news, now: 0 })),
        );
        expect(sockets[0].all('events')).toHaveLength(1);
        expect(briefLegal).toEqual(fullLegal);
        expect(fifth).toEqual(fullLegal);
        expect(brief).toEqual(full);
        expect(fullLegal.map((news) => ({ ...news, legal: undefined }))).toEqual(full);
        expect(full.flatMap(({ events }) => events)).toEqual(await viewers[index].events(match));
      }
    },
  );

  it('gives a crowd that arrives during play every event once, in order', async () => {
    const { match, people } = await dealToGuests(site.server, 2);
    const spectator = new Visitor(site.server);
    const crowd = await Promise.all(range(50).map(() => spectator.connect()));
    const playing = playToTheEnd(people, match);
    for (const [index, socket] of crowd.entries()) await socket.watch(match, { brief: index % 2 === 0 });
    await playing;
    await Promise.all(crowd.map(untilOver));

    const story = JSON.stringify(await spectator.events(match));
    for (const socket of crowd) {
      expect(JSON.stringify(newsOn(socket).flatMap(({ events }) => events))).toBe(story);
      socket.wire.terminate();
    }
  });

  it('sends nothing twice to someone who has read ahead of this node', async () => {
    const { match, mover, prompt, seq } = await dealToGuests(site.server);
    const spectator = new Visitor(site.server);
    const socket = await watching(spectator, match, { after: seq + 1, brief: true });
    await mover.send(match, request(prompt, DRAW));
    await waitFor('the commit', () => newsOn(socket).length === 2);
    expect(newsOn(socket).flatMap(({ events }) => events)).toEqual(await spectator.events(match, seq + 1));
  });
}
