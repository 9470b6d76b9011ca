import { range, without } from '@crumbtrail/engine';
import { ScriptedMatch } from '@crumbtrail/testkit';
import { firstSet } from '../src/house-sets';
import { popcorn } from '../src/index';
import { oracle } from '../src/oracle';
import { fullDeck } from '../src/state';

/** What the next draws give, unless a test lays out the deck itself. */
export const DRAWN = 'chocolate';

class Match extends ScriptedMatch {
  constructor(state, { shuffles = [], picks = [] } = {}, rules = popcorn) {
    super(rules, oracle, state, { shuffles: new Map([['deck', shuffles]]), picks });
  }

  /** Sends a command that nobody answers, and gives the events of its window's closing. */
  resolve(seat, input) {
    this.send(seat, input);
    return this.expire();
  }
}

/** A match just dealt from the first house set. */
export function dealt(seats, luck, rules = popcorn) {
  const match = new Match(rules.initial({ seats, cards: firstSet }, 'referee'), luck, rules);
  match.start();
  return match;
}

/**
 * A match at move 1 of a turn, with one seat for each hand. Slots are spelt as in the summary (`salted+drizzle`).
 * Unless `deck` is given, it holds all the cards that are nowhere else.
 */
export function given({ hands, buckets = [], trash = [], deck, turn = 0, turnsDone = 0, ...luck }) {
  const blank = popcorn.initial({ seats: hands.length, cards: firstSet }, 'referee');
  const slots = range(hands.length).map((seat) => (buckets[seat] ?? []).map((slot) => slot.split('+')));
  const placed = [...hands.flat(), ...slots.flat(2), ...trash];
  const fusions = placed.filter((id) => blank.menu.includes(id));
  const rest = without(fullDeck(blank), ...without(placed, ...fusions));
  const state = {
    ...blank,
    hands: hands.map((hand) => hand.toSorted()),
    buckets: slots.map((bucket) => bucket.map(([card, ...toppings]) => ({ card, toppings: toppings.toSorted() }))),
    trash: trash.toSorted(),
    menu: without(blank.menu, ...fusions),
    deck: deck ?? [...rest.filter((id) => id === DRAWN), ...rest.filter((id) => id !== DRAWN)],
    turnsDone,
  };
  return new Match(popcorn.evolve(state, { type: 'TurnStarted', seat: turn }), luck);
}

export const copies = (count, card) => Array(count).fill(card);

/** The events of move 2 and of the turn passing. */
export function restOfTurn(seat = 0, next = seat + 1, card = DRAWN) {
  return [
    { type: 'CardDrawn', seat, card, move: 2 },
    { type: 'TurnEnded', seat },
    { type: 'TurnStarted', seat: next },
  ];
}
