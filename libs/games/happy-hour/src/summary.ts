import type { Prompt, Result } from '@crumbtrail/engine';
import type { HappyHourState } from './state';

export function status({ outcome, promptNumber, waiting }: HappyHourState): Prompt | Result {
  if (outcome) return { kind: 'result', winners: outcome.winners, places: outcome.places };
  return { kind: 'move', number: promptNumber, waiting };
}

export function summary({ waiting, deck, table, hands, boards, outcome }: HappyHourState): Record<string, unknown> {
  return {
    waiting,
    deck: deck.length,
    table,
    hands,
    boards,
    winners: outcome?.winners ?? null,
    places: outcome?.places ?? null,
  };
}
