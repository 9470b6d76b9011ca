import { type PopcornState, TURNS_EACH } from '@crumbtrail/popcorn';
import type { MessageValues } from '@crumbtrail/ui';

/** How many rounds before the turn limit it starts to be shown. */
const ROUNDS_OF_WARNING = 5;

export function progressWords({ seats, turnsDone }: PopcornState): ['progress' | 'progress.late', MessageValues] {
  const last = TURNS_EACH * seats;
  const turn = Math.min(turnsDone + 1, last);
  return [last - turn < ROUNDS_OF_WARNING * seats ? 'progress.late' : 'progress', { turn, last }];
}
