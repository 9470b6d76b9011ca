import { type Prompt, range, type Result } from '@crumbtrail/engine';
import { cardsIn, pointsOf, type PopcornState } from './state';

export function status({ outcome, question, promptNumber, waiting }: PopcornState): Prompt | Result {
  if (outcome) return { kind: 'result', winners: outcome.winners, places: outcome.places };
  return { kind: question === 'window' ? 'window' : 'move', number: promptNumber, waiting };
}

export function summary(state: PopcornState): Record<string, unknown> {
  return {
    waiting: state.waiting,
    turn: state.turn,
    deck: state.deck.length,
    trash: state.trash,
    menu: state.menu,
    hands: state.hands,
    buckets: state.buckets.map((bucket) => bucket.map((slot) => cardsIn(slot).join('+'))),
    points: range(state.seats).map((seat) => pointsOf(state, seat)),
    winners: state.outcome?.winners ?? null,
    places: state.outcome?.places ?? null,
  };
}
