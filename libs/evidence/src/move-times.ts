import { setsClock } from '@crumbtrail/match';
import type { MoveTime } from '@crumbtrail/protocol';
import { type Chain, openingSeqOf, type PromptHistory } from './chain';

/** How long people took over every move of the match. Time before a renewal or a pause is not theirs, and is left out. */
export function moveTimesIn({ allPrompts, game }: Chain): MoveTime[] {
  const waitingIn = (state: unknown): readonly number[] => {
    const status = game.status(state);
    return status.kind === 'result' ? [] : status.waiting;
  };
  const timesOf = (history: PromptHistory): MoveTime[] => {
    const seq = openingSeqOf(history);
    let since = history.openedBy.at;
    return history.decisions.flatMap(({ commit: { cause, events, at }, before }): MoveTime | MoveTime[] => {
      if (setsClock(events)) since = at;
      if (cause.kind === 'expiry')
        return waitingIn(before).map((seat) => ({ seat, seq, ms: at - since, ranOut: true }));
      if (cause.kind !== 'command' || cause.by === 'bot') return [];
      return { seat: cause.seat, seq, ms: Math.max(0, cause.arrivedAt - since), ranOut: false };
    });
  };
  return allPrompts.filter(({ kind }) => kind === 'move').flatMap(timesOf);
}
