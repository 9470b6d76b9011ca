import { fold, isRefusal, range, scriptedChance, without } from '@crumbtrail/engine';
import { popcorn } from '../src/index';
import { fullDeck } from '../src/state';

/** What the next draws give, unless a test lays out the deck itself. */
export const DRAWN = 'chocolate';

/** A match under test. It throws on any refusal that the test did not ask for. */
export class Match {
  /** Every shuffle and pick so far, with what was on offer. */
  luckUsed = [];
  events = [];

  constructor(state, { shuffles = [], picks = [] } = {}) {
    const scripted = scriptedChance({ shuffles: new Map([['deck', shuffles]]), picks });
    this.state = state;
    this.chance = {
      shuffle: (pile, items) => {
        this.luckUsed.push({ shuffle: items.toSorted() });
        return scripted.shuffle(pile, items);
      },
      pick: (items) => {
        this.luckUsed.push({ pick: items.toSorted() });
        return scripted.pick(items);
      },
    };
  }

  get summary() {
    return popcorn.summary(this.state);
  }

  get status() {
    return popcorn.status(this.state);
  }

  legal(seat) {
    return popcorn.legal(this.state, seat);
  }

  view(viewer) {
    return popcorn.audit.picture(this.state, viewer);
  }

  /** The rule and the reason, `malformed`, or null for a command that would be accepted. It changes nothing. */
  refusal(seat, input) {
    const command = popcorn.parseCommand(input);
    if (!command) return 'malformed';
    const outcome = popcorn.decide(this.state, seat, command, scriptedChance({ shuffles: new Map(), picks: [] }));
    return isRefusal(outcome) ? `${outcome.rule} ${outcome.reason}` : null;
  }

  send(seat, input) {
    const refusal = this.refusal(seat, input);
    if (refusal) throw new Error(`Seat ${seat}'s ${JSON.stringify(input)} was refused: ${refusal}`);
    return this.record(popcorn.decide(this.state, seat, popcorn.parseCommand(input), this.chance));
  }

  expire() {
    return this.record(popcorn.expire(this.state, this.chance));
  }

  /** Sends a command that nobody answers, and gives the events of its window's closing. */
  resolve(seat, input) {
    this.send(seat, input);
    return this.expire();
  }

  record(events) {
    this.state = fold(popcorn, this.state, events);
    this.events.push(...events);
    return events;
  }
}

/** A match just dealt from the house set. */
export function dealt(seats, luck) {
  const match = new Match(popcorn.initial({ seats, cards: popcorn.houseCards }, 'referee'), luck);
  match.record(popcorn.start(match.state, match.chance));
  return match;
}

/**
 * A match at move 1 of a turn, with one seat for each hand. Slots are spelt as in the summary (`salted+drizzle`).
 * Unless `deck` is given, it holds all the cards that are nowhere else.
 */
export function given({ hands, buckets = [], trash = [], deck, turn = 0, turnsDone = 0, ...luck }) {
  const blank = popcorn.initial({ seats: hands.length, cards: popcorn.houseCards }, 'referee');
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
