import { type CardId, handOf, known, pileOf, range, without } from '@crumbtrail/engine';
import { type Builder, draw } from './deck';
import { fullDeck, HAND_LIMIT, leftOf, pendingMove, STARTING_HAND, TURNS_EACH } from './state';
import { outrightWin, winAtCredits } from './winning';

/** P1 and P2. */
export function deal(builder: Builder): void {
  const seats = range(builder.state.seats);
  builder.emit({ type: 'DeckShuffled', ...pileOf(builder.chance.shuffle('deck', fullDeck(builder.state))) });
  for (const seat of seats) {
    builder.emit({ type: 'HandDealt', seat, ...pileOf(known(builder.state.deck.slice(0, STARTING_HAND)).sort()) });
  }
  builder.emit({ type: 'TurnStarted', seat: builder.chance.pick(seats) });
}

export function drawAsFirstMove(builder: Builder): void {
  draw(builder, builder.state.turn, 1);
  secondMove(builder);
}

/** P14. */
export function keep(builder: Builder, card: CardId): void {
  const { seat, card: dig } = pendingMove(builder.state);
  builder.emit({ type: 'CardKept', seat, card, trashed: without(known(builder.state.dug), card) });
  builder.emit({ type: 'CardSpent', seat, card: dig });
  afterResolving(builder);
}

/** P28: the win is checked before move 2. */
export function afterResolving(builder: Builder): void {
  const outcome = outrightWin(builder.state);
  if (outcome) builder.emit({ type: 'MatchWon', ...outcome });
  else secondMove(builder);
}

/** P5. */
export function secondMove(builder: Builder): void {
  draw(builder, builder.state.turn, 2);
  finishTurn(builder);
}

export function discard(builder: Builder, cards: readonly CardId[]): void {
  for (const card of cards) builder.emit({ type: 'CardDiscarded', seat: builder.state.turn, card });
  finishTurn(builder);
}

/** P6 and P29. */
function finishTurn(builder: Builder): void {
  const seat = builder.state.turn;
  if (handOf(builder.state, seat).length > HAND_LIMIT) return builder.emit({ type: 'DiscardAsked', seat });
  builder.emit({ type: 'TurnEnded', seat });
  const { state } = builder;
  if (state.turnsDone >= TURNS_EACH * state.seats) builder.emit({ type: 'MatchWon', ...winAtCredits(state) });
  else builder.emit({ type: 'TurnStarted', seat: leftOf(state, seat) });
}
