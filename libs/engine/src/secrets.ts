import { type CardId, type Draft, isPrivy, type Seat, type Viewer } from './game';
import { hidden, itemAt, merged, replaceAt, without } from './lists';

/** A card, or null where the viewer may not know it. */
export type Secret = CardId | null;

/** Several cards that a viewer sees either all or none of. */
export interface Pile {
  readonly count: number;
  readonly cards: readonly CardId[] | null;
}

/** The part of a game's state that holds cards face down. Hands are sorted, so their order tells nothing. */
export interface Dealt {
  readonly viewer: Viewer;
  readonly deck: readonly Secret[];
  readonly hands: readonly (readonly Secret[])[];
}

export function pileOf(cards: readonly CardId[]): Pile {
  return { count: cards.length, cards };
}

export function secretsOf({ count, cards }: Pile): readonly Secret[] {
  return cards ?? hidden(count);
}

export function handOf(state: Dealt, seat: Seat): readonly Secret[] {
  return itemAt(state.hands, seat);
}

/** Another seat's hand stays all nulls, even where an event named one of its cards. */
export function setHand(draft: Draft<Dealt>, seat: Seat, cards: readonly Secret[]): void {
  draft.hands = replaceAt(draft.hands, seat, merged([], asSeenIn(draft, seat, cards)));
}

export function addToHand(draft: Draft<Dealt>, seat: Seat, cards: readonly Secret[]): void {
  draft.hands = replaceAt(draft.hands, seat, merged(handOf(draft, seat), asSeenIn(draft, seat, cards)));
}

export function takeFromHand(draft: Draft<Dealt>, seat: Seat, cards: readonly Secret[]): void {
  draft.hands = replaceAt(draft.hands, seat, without(handOf(draft, seat), ...asSeenIn(draft, seat, cards)));
}

export function takeFromDeck(draft: Draft<Dealt>, count: number): void {
  draft.deck = draft.deck.slice(count);
}

function asSeenIn({ viewer }: Dealt, seat: Seat, cards: readonly Secret[]): readonly Secret[] {
  return isPrivy(viewer, seat) ? cards : hidden(cards.length);
}

/** A full state with the deck and other seats' hands blanked out. */
export function faceDownFor<State extends Dealt>(state: State, viewer: Viewer): State {
  return {
    ...state,
    viewer,
    deck: isPrivy(viewer) ? state.deck : hidden(state.deck.length),
    hands: state.hands.map((hand, seat) => (isPrivy(viewer, seat) ? hand : hidden(hand.length))),
  };
}

/** Returns a function that replaces nulls with these cards, using each once. */
export function dealerOf(cards: readonly CardId[]): (secrets: readonly Secret[]) => CardId[] {
  let dealt = 0;
  return (secrets) => secrets.map((card) => card ?? itemAt(cards, dealt++));
}
