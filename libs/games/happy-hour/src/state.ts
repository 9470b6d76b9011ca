import {
  type CardBook,
  cardBook,
  type CardId,
  cardOf,
  copiesOf,
  type Dealt,
  type Draft,
  handOf,
  itemAt,
  range,
  type Seat,
  type Setup,
  type Viewer,
} from '@crumbtrail/engine';
import { belongsInDeck, type HappyHourCard, type Kind } from './cards';
import type { SecretChoice } from './commands';
import { byOrgan, type Damage } from './organs';

export const CARDS_DEALT = 5;
export const HAND_SIZE = 6;
export const PILLS = 3;

export interface Board extends Damage {
  readonly points: number;
  readonly pills: number;
  readonly alive: boolean;
}

export interface Outcome {
  readonly by: 'bar-closed' | 'last-round' | 'no-company';
  readonly winners: readonly Seat[];
  readonly places: readonly number[];
}

/** The true state or one viewer's view of it. The dishes and the discards are sorted. */
export interface HappyHourState extends Dealt {
  readonly cards: CardBook<HappyHourCard>;
  readonly seats: number;
  readonly boards: readonly Board[];
  readonly discards: readonly CardId[];
  /** One for each seat: the salad that it was dealt in the open, until that is spent or discarded. */
  readonly saladsInHand: readonly (CardId | null)[];

  /** The pile of invitations, top first; null in a view. */
  readonly invitations: readonly Seat[] | null;
  /** The seats in that pile, ascending, and the one at its bottom. Both are public. */
  readonly uninvited: readonly Seat[];
  readonly bottomInvitation: Seat;

  /** Counts from 1. */
  readonly meal: number;
  readonly inviter: Seat;
  readonly guest: Seat;
  /** In the order in which they joined, from the inviter. */
  readonly diners: readonly Seat[];
  /** How many of the diners have served or answered. */
  readonly heard: number;
  /** The dishes served in this meal. The name is the rulebook's, and is also in the API's summary. */
  readonly table: readonly CardId[];
  /** The seats that have played a salad, or a water, in this meal. */
  readonly salads: readonly Seat[];
  readonly waters: readonly Seat[];
  /** The seats that have lost an organ in this meal. */
  readonly stricken: readonly Seat[];
  /** One for each seat: null where it has not chosen, or the viewer may not know. */
  readonly choices: readonly (SecretChoice | null)[];

  readonly question: 'serve' | 'answer' | 'settle' | 'redraw';
  readonly promptNumber: number;
  readonly waiting: readonly Seat[];
  readonly outcome: Outcome | null;
}

/** H1. */
export function initial({ seats, cards }: Setup<HappyHourCard>, viewer: Viewer): HappyHourState {
  return {
    cards: cardBook(cards),
    viewer,
    seats,
    deck: [],
    hands: range(seats).map(() => []),
    boards: range(seats).map(() => ({ points: 0, ...byOrgan(() => 0), pills: PILLS, alive: true })),
    discards: [],
    saladsInHand: range(seats).map(() => null),
    invitations: null,
    uninvited: [],
    bottomInvitation: 0,
    meal: 0,
    inviter: 0,
    guest: 0,
    diners: [],
    heard: 0,
    table: [],
    salads: [],
    waters: [],
    stricken: [],
    choices: range(seats).map(() => null),
    question: 'serve',
    promptNumber: 0,
    waiting: [],
    outcome: null,
  };
}

/**
 * Copies field by field: with a spread, V8 gives the copies many hidden classes, and the rules run several times
 * slower.
 */
export function draftOf(state: HappyHourState): Draft<HappyHourState> {
  return {
    cards: state.cards,
    viewer: state.viewer,
    seats: state.seats,
    deck: state.deck,
    hands: state.hands,
    boards: state.boards,
    discards: state.discards,
    saladsInHand: state.saladsInHand,
    invitations: state.invitations,
    uninvited: state.uninvited,
    bottomInvitation: state.bottomInvitation,
    meal: state.meal,
    inviter: state.inviter,
    guest: state.guest,
    diners: state.diners,
    heard: state.heard,
    table: state.table,
    salads: state.salads,
    waters: state.waters,
    stricken: state.stricken,
    choices: state.choices,
    question: state.question,
    promptNumber: state.promptNumber,
    waiting: state.waiting,
    outcome: state.outcome,
  };
}

export function fullDeck(state: HappyHourState): CardId[] {
  return copiesOf([...state.cards.values()].filter(belongsInDeck));
}

/** Every copy of that kind in the set, in order of id. */
export function allOfKind(state: Pick<HappyHourState, 'cards'>, kind: Kind): CardId[] {
  return copiesOf([...state.cards.values()].filter((card) => card.kind === kind));
}

export function heldOfKind(state: HappyHourState, seat: Seat, kind: Kind): CardId | undefined {
  return handOf(state, seat).find((id): id is CardId => id !== null && cardOf(state, id).kind === kind);
}

export function boardOf(state: HappyHourState, seat: Seat): Board {
  return itemAt(state.boards, seat);
}

export function livingSeats(state: HappyHourState): Seat[] {
  return range(state.seats).filter((seat) => boardOf(state, seat).alive);
}

/** H26: once anybody has died, the invitations are played out. */
export function isLastRound(state: HappyHourState): boolean {
  return state.boards.some(({ alive }) => !alive);
}

/** Those whom a friend card or a dish for everyone could bring in. */
export function seatsAtDesks(state: HappyHourState): Seat[] {
  return livingSeats(state).filter((seat) => !state.diners.includes(seat));
}
