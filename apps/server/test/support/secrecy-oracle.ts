import { popcorn } from '@crumbtrail/popcorn';

// Who may know what (P4), worked out from where the cards truly lie. It never asks the game's `redact`.

const CARD_IDS = new Set(popcorn.houseCards.map(({ id }) => id));

/** Every mention of a card, in a key, a value or a sentence. */
export function cardsNamedIn(value) {
  return (JSON.stringify(value).match(/[\w-]+/g) ?? []).filter((word) => CARD_IDS.has(word));
}

/** The true state after each `seq`. */
export function trueStates(trueEvents, seats) {
  const states = [popcorn.initial({ seats, cards: popcorn.houseCards }, 'referee')];
  for (const event of trueEvents) states.push(popcorn.evolve(states.at(-1), event));
  return states;
}

function zones(state, seat) {
  const isDigger = state.turn === seat;
  const { trash, menu, buckets, move, defence, veto, hands, deck, dug } = state;
  return {
    own: hands[seat] ?? [],
    seen: [trash, menu, buckets, move, defence, veto, hands[seat] ?? [], isDigger ? dug : []].map(cardsNamedIn),
    hidden: JSON.stringify([deck, hands.filter((_, other) => other !== seat), isDigger ? [] : dug]),
  };
}

function minus(cards, allowed) {
  const left = [...cards];
  for (const card of allowed) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** The cards that an event, as `seat` was sent it, names without right. */
export function leaksInEvent(event, states, seat) {
  const [earlier, later] = [states[event.seq - 1], states[event.seq]];
  const named = cardsNamedIn(event);
  if (later.deck.length > earlier.deck.length) return named;
  if (event.type === 'HandPeeked') return event.seat === seat ? minus(named, later.hands[event.target]) : named;

  const [before, after] = [zones(earlier, seat), zones(later, seat)];
  if (before.hidden === after.hidden) return named.filter((card) => ![before.seen, after.seen].flat(2).includes(card));
  // Something moved out of sight, so only the cards that this seat saw come or go may be named, copy by copy.
  const moved = before.seen.flatMap((zone, index) => [minus(zone, after.seen[index]), minus(after.seen[index], zone)]);
  const swapped = event.type === 'HandsSwapped' && [event.seat, event.target].includes(seat);
  return minus(named, swapped ? [...before.own, ...after.own] : moved.flat());
}

export function leaksInSummary(summary, state, seat) {
  return minus(cardsNamedIn(summary), cardsNamedIn([state.trash, state.menu, state.buckets, state.hands[seat] ?? []]));
}

export function leaksInLegal(legal, state, seat) {
  const seen = zones(state, seat).seen.flat();
  return cardsNamedIn(legal).filter((card) => !seen.includes(card));
}
