import { waitFor } from '@crumbtrail/testkit/services';
import { guests, request } from './visitor';

/** A clock under which no prompt expires, however slow the machine. Its windows stay open if a test times them. */
export const NO_CLOCK = { moveMs: null, windowMs: null, sealed: false, botMs: 0 };

export const DRAW = { type: 'draw' };
export const PASS = { type: 'pass' };

const VETOES = ['hands-off', 'not-in-this-cinema'];

export function openTable(host, { clock, ...options } = {}) {
  return host.ok('POST', '/tables', { game: 'popcorn', seats: 2, clock: { ...NO_CLOCK, ...clock }, ...options });
}

/** Seats the people in order, then any bots. Returns the table. */
export async function startMatch(people, options = {}) {
  const [host, ...others] = people;
  let table = await openTable(host, { seats: people.length + (options.bots?.length ?? 0), ...options });
  for (const [index, other] of others.entries()) {
    if (table.key) await other.ok('POST', `/tables/${table.id}/members`, { key: table.key });
    table = await other.ok('POST', `/tables/${table.id}/seats`, { nonce: `nonce-${index}` });
  }
  return table;
}

/** Starts a match between people, and returns who moves first and what each holds. */
export async function deal(people, options = {}) {
  if (options.bots) throw new Error('A bot may be the one to move first. Use startMatch.');
  const { matchId: match } = await startMatch(people, options);
  const views = await Promise.all(people.map((person) => person.view(match)));
  const players = people.map((person, seat) => ({ person, seat, hand: views[seat].summary.hands[seat] }));
  const { turn } = views[0].summary;
  const { legal, prompt, seq } = views[turn];
  const rivals = players.filter(({ seat }) => seat !== turn);
  return { match, people, mover: people[turn], turn, rivals, legal, prompt: prompt.id, seq };
}

export async function dealToGuests(server, seats = 2, options = {}) {
  return deal(await guests(server, seats), options);
}

/** A test cannot choose the deal, so this deals until the first player has a card to play and each rival a veto. */
export async function dealVetoes(server, seats, clock = {}) {
  const people = await guests(server, seats);
  for (;;) {
    const dealt = await deal(people, { clock });
    const play = dealt.legal.find(({ type }) => type === 'play');
    const rivals = dealt.rivals.map((rival) => ({
      ...rival,
      veto: { type: 'veto', card: rival.hand.find((card) => VETOES.includes(card)) },
    }));
    if (play && rivals.every(({ veto }) => veto.card)) return { ...dealt, play, rivals };
  }
}

/** As {@link dealVetoes}, and the card is played. `window` is the prompt that it opened. */
export async function openWindow(server, seats, clock = {}) {
  for (;;) {
    const dealt = await dealVetoes(server, seats, clock);
    const played = request(dealt.prompt, dealt.play);
    const { seq } = await dealt.mover.ok('POST', `/matches/${dealt.match}/commands`, played);
    const view = await dealt.mover.view(dealt.match);
    // On a busy machine a short window may have closed already.
    if (view.seq === seq) return { ...dealt, played, seq, window: view.prompt };
  }
}

export function waitForEvents(visitor, match, after) {
  return waitFor(`an event after ${after}`, async () => {
    const events = await visitor.events(match, after);
    return events.length > 0 && events;
  });
}

export function expectNoGaps(events, first = 1) {
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => first + index));
}

/** Ends a match in the quickest way: all its people leave. */
export async function abandon(people, match) {
  for (const person of people) await person.ok('POST', `/matches/${match}/leave`);
}

/** A match is in the lists of past ones only once this resolves. */
export function untilResultRecorded(visitor, match) {
  return waitFor('the result', async () => (await visitor.call('GET', `/matches/${match}/result`)).status === 200);
}
