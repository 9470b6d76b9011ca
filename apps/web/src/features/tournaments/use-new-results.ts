import { sum } from '@crumbtrail/engine';
import type { Tournament } from '@crumbtrail/protocol';
import { useEffect, useEffectEvent, useRef } from 'react';

/**
 * For what rests on a tournament's results and has no socket topic. It calls back once matches have been scored, voided or
 * restored, but not during a round, whose every match would reload every open page.
 */
export function useNewResults(tournament: Tournament | null, onChange: () => void): void {
  const count = tournament && sum(tournament.standings.map(({ matches }) => matches));
  const isMidRound = tournament?.stage === 'check-in' || tournament?.stage === 'playing';
  const known = useRef(count);
  const notify = useEffectEvent(onChange);
  useEffect(() => {
    known.current ??= count;
    if (isMidRound || known.current === count) return;
    known.current = count;
    notify();
  }, [count, isMidRound]);
}
