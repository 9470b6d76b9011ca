import { hasEnded, type Tournament } from '@crumbtrail/protocol';
import { useWakeLock } from '../match/use-wake-lock';
import { useOwnStanding } from './use-own-place';

/** A phone that has gone to sleep cannot ring. */
export function useAwakeForRounds(tournament: Tournament | null): void {
  const isEntered = useOwnStanding(tournament)?.entry === 'in';
  useWakeLock(isEntered && tournament !== null && !hasEnded(tournament.status));
}
