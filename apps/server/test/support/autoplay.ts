import { waitFor } from '@crumbtrail/testkit/services';
import { request } from './visitor';

/** Plays a seat at random over a socket, knowing no rules. `acknowledged` fills with its commands that were taken. */
export async function autoplay(person, match) {
  const socket = await person.connect();
  const sent = new Map();
  const acknowledged = [];
  let answered = null;
  socket.onFrame(({ event, data }) => {
    if (event === 'ack') acknowledged.push({ request: sent.get(data.id), seq: data.seq });
    if (event !== 'events' || data.legal.length === 0 || data.prompt.id === answered) return;
    answered = data.prompt.id;
    const move = request(answered, data.legal[Math.floor(Math.random() * data.legal.length)]);
    sent.set(move.id, move);
    socket.send('command', { match, ...move });
  });
  socket.send('watch', { match, after: 0, legal: true });
  return { person, match, socket, acknowledged };
}

export function untilOver(socket) {
  return waitFor('the match to end', () => {
    const trouble = socket.all('error')[0] ?? socket.all('refused').find(({ code }) => code !== 'stale');
    if (trouble) throw new Error(`A player was told ${JSON.stringify(trouble)}`);
    return socket.all('events').at(-1)?.prompt === null;
  });
}

export async function playToTheEnd(people, match) {
  const players = await Promise.all(people.map((person) => autoplay(person, match)));
  await Promise.all(players.map(({ socket }) => untilOver(socket)));
  await Promise.all(players.map(({ socket }) => socket.flush()));
  return players;
}

export async function expectCanBeFinished(people, match) {
  const [{ socket }] = await playToTheEnd(people, match);
  expect(socket.events.at(-1).type).toBe('MatchWon');
}
