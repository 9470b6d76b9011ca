import type { LoadedMatch } from '@crumbtrail/client';
import { isPass, PASS } from '@crumbtrail/engine';
import { usePreference } from '@crumbtrail/ui';
import { useEffect } from 'react';
import type { Following } from './use-follower';

export function isAloneWithBots({ players }: LoadedMatch): boolean {
  return players.filter(({ bot }) => !bot).length === 1;
}

/** Passes in an open window for a player who has nothing to throw, or who has asked not to be troubled with low stakes. */
export function useAutoPass(match: LoadedMatch, { follower, snapshot }: Following, mustAsk = false): void {
  const [passesIdle] = usePreference('autoPass');
  const [passesLowStakes] = usePreference('passLowStakes');
  const { legal, prompt, state } = snapshot;
  const isWanted =
    (passesIdle && legal.every(isPass)) ||
    (passesLowStakes && isAloneWithBots(match) && (match.rules.hasLowStakes?.(state) ?? false));
  const window = isWanted && !mustAsk && legal.some(isPass) ? prompt?.id : undefined;

  useEffect(() => {
    if (window === undefined) return;
    const timer = setTimeout(() => void follower.send(PASS, window));
    return () => clearTimeout(timer);
  }, [window, follower]);
}
