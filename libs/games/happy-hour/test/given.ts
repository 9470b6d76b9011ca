import { ascending, range } from '@crumbtrail/engine';
import { ScriptedMatch } from '@crumbtrail/testkit';
import { firstSet } from '../src/house-sets';
import { happyHour } from '../src/index';
import { oracle } from '../src/oracle';
import { bora, serve, take } from './commands';

export const copies = (count, card) => Array(count).fill(card);

/** What draws give, unless a test lays out the deck itself. */
export const DRAWN = 'vinagrete';

/** One of each course: 7 points before the bonus, and 3 to the heart, 1 to the liver and 1 to the stomach. */
export const FULL_MEAL = ['batata-frita', 'brigadeiro', 'cerveja', 'picanha'];

const blank = (seats, rules = happyHour) => rules.initial({ seats, cards: firstSet }, 'referee');

class Match extends ScriptedMatch {
  constructor(state, shuffles, rules = happyHour) {
    super(rules, oracle, state, { shuffles: new Map(Object.entries(shuffles)), picks: [] });
  }

  board(seat) {
    return this.summary.boards[seat];
  }

  /** Those yet to answer say Bora. Gives their seats, in the order in which they were asked. */
  allAgree() {
    const asked = [];
    while (this.state.question === 'answer') {
      asked.push(...this.status.waiting);
      this.send(asked.at(-1), bora);
    }
    return asked;
  }

  /** Finishes the meal, with these choices by seat and nothing for other diners. Gives the events of the last choice. */
  settle(choices = {}) {
    this.allAgree();
    return this.status.waiting.map((seat) => this.send(seat, choices[seat] ?? take())).at(-1);
  }

  /** The inviter serves these dishes, and everybody eats them. */
  dine(...dishes) {
    this.send(this.state.inviter, serve(...dishes));
    return this.settle();
  }
}

/** A match just dealt from the house set. `deck` and `invites` hold one list for each shuffle. */
export function dealt(seats, shuffles = {}, rules = happyHour) {
  const match = new Match(blank(seats, rules), shuffles, rules);
  match.start();
  return match;
}

/**
 * A match at the start of a meal, with one seat for each hand. `boards` says by seat what differs from a new board.
 * `invitations` is the pile, whose top card names the guest: by default, seat 0 invites seat 1 and the rest follow.
 * With `served`, the inviter has laid those dishes, which its hand need not list.
 */
export function given({
  hands,
  served,
  boards = {},
  deck = copies(60, DRAWN),
  inviter = 0,
  invitations,
  invites = [],
}) {
  const empty = blank(hands.length);
  const pile = invitations ?? [...range(hands.length).slice(1), 0];
  const state = {
    ...empty,
    hands: hands.map((hand, seat) => [...hand, ...((seat === inviter && served) || [])].sort()),
    boards: empty.boards.map((board, seat) => ({ ...board, ...boards[seat] })),
    deck,
    invitations: pile,
    uninvited: ascending(pile),
    bottomInvitation: pile.at(-1),
  };
  const match = new Match(happyHour.evolve(state, { type: 'MealStarted', inviter, guest: pile[0] }), { invites });
  if (served) match.send(inviter, serve(...served));
  return match;
}

export const noHands = (seats) => range(seats).map(() => []);

export const DEAD = { star: 10, alive: false };

export const damage = (organs = {}) => ({ heart: 0, liver: 0, stomach: 0, star: 0, ...organs });

export const board = (changes = {}) => ({ points: 0, ...damage(), pills: 3, alive: true, ...changes });

export const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));
