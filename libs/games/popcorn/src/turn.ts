import { type CardId, handOf, known, pileOf, range, without } from '@crumbtrail/engine';
import { draw, type Story } from './deck';
import { fullDeck, HAND_LIMIT, leftOf, pendingMove, STARTING_HAND, TURNS_EACH } from './state';
import { outrightWin, winAtCredits } from './winning';

/** P1 and P2. */
export function deal(story: Story): void {
  const seats = range(story.state.seats);
  story.emit({ type: 'DeckShuffled', ...pileOf(story.chance.shuffle('deck', fullDeck(story.state))) });
  for (const seat of seats) {
    story.emit({ type: 'HandDealt', seat, ...pileOf(known(story.state.deck.slice(0, STARTING_HAND)).sort()) });
  }
  story.emit({ type: 'TurnStarted', seat: story.chance.pick(seats) });
}

export function drawAsFirstMove(story: Story): void {
  draw(story, story.state.turn, 1);
  secondMove(story);
}

/** P14. */
export function keep(story: Story, card: CardId): void {
  const { seat, card: dig } = pendingMove(story.state);
  story.emit({ type: 'CardKept', seat, card, trashed: without(known(story.state.dug), card) });
  story.emit({ type: 'CardSpent', seat, card: dig });
  afterResolving(story);
}

/** P28: the win is checked before move 2. */
export function afterResolving(story: Story): void {
  const outcome = outrightWin(story.state);
  if (outcome) story.emit({ type: 'MatchWon', ...outcome });
  else secondMove(story);
}

/** P5. */
export function secondMove(story: Story): void {
  draw(story, story.state.turn, 2);
  finishTurn(story);
}

export function discard(story: Story, cards: readonly CardId[]): void {
  for (const card of cards) story.emit({ type: 'CardDiscarded', seat: story.state.turn, card });
  finishTurn(story);
}

/** P6 and P29. */
function finishTurn(story: Story): void {
  const seat = story.state.turn;
  if (handOf(story.state, seat).length > HAND_LIMIT) return story.emit({ type: 'DiscardAsked', seat });
  story.emit({ type: 'TurnEnded', seat });
  const { state } = story;
  if (state.turnsDone >= TURNS_EACH * state.seats) story.emit({ type: 'MatchWon', ...winAtCredits(state) });
  else story.emit({ type: 'TurnStarted', seat: leftOf(state, seat) });
}
