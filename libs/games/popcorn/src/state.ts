import {
  cardBook,
  type CardBook,
  type CardId,
  cardOf,
  copiesOf,
  type Dealt,
  type Draft,
  itemAt,
  range,
  type Seat,
  type Secret,
  type Setup,
  type Viewer,
} from '@crumbtrail/engine';
import { countsAsFlavour, type PopcornCard } from './cards';

export const STARTING_HAND = 5;
export const HAND_LIMIT = 7;
export const BUCKET_SLOTS = 5;
export const DIG_DEPTH = 3;
export const POINTS_TO_WIN = 8;
export const FLAVOURS_TO_WIN = 5;
export const TURNS_EACH = 30;

export interface Slot {
  readonly card: CardId;
  /** Sorted. */
  readonly toppings: readonly CardId[];
}

export interface Thrown {
  readonly seat: Seat;
  readonly card: CardId;
}

/** A played card or a declared fusion, with the choices made for it. */
export interface Move extends Thrown {
  readonly target?: Seat;
  readonly slot?: number;
  readonly slots?: readonly [number, number];
  readonly take?: CardId;
}

export interface Outcome {
  readonly by: 'points' | 'flavours' | 'credits';
  readonly winners: readonly Seat[];
  readonly places: readonly number[];
}

/** The true state or one viewer's view of it. The trash and the menu are sorted. */
export interface PopcornState extends Dealt {
  readonly cards: CardBook<PopcornCard>;
  readonly seats: number;

  readonly buckets: readonly (readonly Slot[])[];
  readonly menu: readonly CardId[];
  readonly trash: readonly CardId[];
  readonly dug: readonly Secret[];

  /** The stack of pending cards, from the bottom up. */
  readonly move: Move | null;
  readonly defence: Thrown | null;
  readonly veto: Thrown | null;
  /** Whether anyone has reacted to this turn's move. */
  readonly isContested: boolean;

  readonly turn: Seat;
  readonly turnsDone: number;
  readonly stalled: readonly boolean[];
  readonly question: 'move' | 'window' | 'keep' | 'discard';
  readonly promptNumber: number;
  readonly waiting: readonly Seat[];
  readonly outcome: Outcome | null;
}

export function initial({ seats, cards }: Setup<PopcornCard>, viewer: Viewer): PopcornState {
  return {
    cards: cardBook(cards),
    viewer,
    seats,
    deck: [],
    hands: range(seats).map(() => []),
    buckets: range(seats).map(() => []),
    menu: copiesOf(cards.filter((card) => card.kind === 'fusion')),
    trash: [],
    dug: [],
    move: null,
    defence: null,
    veto: null,
    isContested: false,
    turn: 0,
    turnsDone: 0,
    stalled: range(seats).map(() => false),
    question: 'move',
    promptNumber: 0,
    waiting: [],
    outcome: null,
  };
}

/**
 * Copies field by field: with a spread, V8 gives the copies many hidden classes, and the rules run several times
 * slower.
 */
export function draftOf(state: PopcornState): Draft<PopcornState> {
  return {
    cards: state.cards,
    viewer: state.viewer,
    seats: state.seats,
    deck: state.deck,
    hands: state.hands,
    buckets: state.buckets,
    menu: state.menu,
    trash: state.trash,
    dug: state.dug,
    move: state.move,
    defence: state.defence,
    veto: state.veto,
    isContested: state.isContested,
    turn: state.turn,
    turnsDone: state.turnsDone,
    stalled: state.stalled,
    question: state.question,
    promptNumber: state.promptNumber,
    waiting: state.waiting,
    outcome: state.outcome,
  };
}

/** P1: every card that is not a fusion. */
export function fullDeck(state: PopcornState): CardId[] {
  return copiesOf([...state.cards.values()].filter((card) => card.kind !== 'fusion'));
}

export function bucketOf(state: PopcornState, seat: Seat): readonly Slot[] {
  return itemAt(state.buckets, seat);
}

export function hasFreeSlot(state: PopcornState, seat: Seat): boolean {
  return bucketOf(state, seat).length < BUCKET_SLOTS;
}

export function cardsIn(slot: Slot): CardId[] {
  return [slot.card, ...slot.toppings];
}

export function slotPoints(state: Pick<PopcornState, 'cards'>, slot: Slot): number {
  return slot.toppings.reduce((points, id) => points + cardOf(state, id).points, cardOf(state, slot.card).points);
}

export function pointsOf(state: PopcornState, seat: Seat): number {
  return bucketOf(state, seat).reduce((points, slot) => points + slotPoints(state, slot), 0);
}

export function flavoursOf(state: PopcornState, seat: Seat): number {
  const flavours: CardId[] = [];
  for (const { card } of bucketOf(state, seat))
    if (!flavours.includes(card) && countsAsFlavour(cardOf(state, card))) flavours.push(card);
  return flavours.length;
}

export function leftOf(state: PopcornState, seat: Seat): Seat {
  return (seat + 1) % state.seats;
}

/** Every other seat, starting from this one's left. */
export function rivalsOf(state: PopcornState, seat: Seat): Seat[] {
  const rivals: Seat[] = [];
  for (let step = 1; step < state.seats; step++) rivals.push((seat + step) % state.seats);
  return rivals;
}

export function isRivalOf(state: PopcornState, seat: Seat, other: Seat): boolean {
  return other !== seat && state.hands[other] !== undefined;
}

export function pendingMove(state: PopcornState): Move {
  if (!state.move) throw new Error('No move is pending');
  return state.move;
}

export function topOfStack(state: PopcornState): Thrown {
  return state.veto ?? state.defence ?? pendingMove(state);
}

export function pendingCards({ move, defence, veto }: PopcornState): CardId[] {
  return [move, defence, veto].flatMap((thrown) => (thrown ? [thrown.card] : []));
}

/** The seat that must answer, when the stack's top is an attack. */
export function seatUnderAttack(state: PopcornState): Seat | null {
  const { move } = state;
  if (!move || state.defence || state.veto) return null;
  return cardOf(state, move.card).kind === 'attack' ? (move.target ?? null) : null;
}
