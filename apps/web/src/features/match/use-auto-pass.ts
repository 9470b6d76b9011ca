import type { LoadedMatch } from '@crumbtrail/client';
import { isPass, PASS } from '@crumbtrail/engine';
import { usePreference } from '@crumbtrail/ui';
import { useEffect } from 'react';
import { passDelayMs } from './pacing';
import type { Following } from './use-follower';

/** Passes for a player who could do nothing else, unless they have turned that off. */
export function useAutoPass({ clock, players }: LoadedMatch, { follower, snapshot }: Following): void {
  const [isWanted] = usePreference('autoPass');
  const { legal, prompt } = snapshot;
  const idleWindow = isWanted && legal.length > 0 && legal.every(isPass) ? prompt?.id : undefined;

  useEffect(() => {
    if (idleWindow === undefined) return;
    const people = players.filter(({ bot }) => !bot).length;
    const timer = setTimeout(() => void follower.send(PASS, idleWindow), passDelayMs(clock, people, Math.random()));
    return () => clearTimeout(timer);
  }, [idleWindow, follower, clock, players]);
}
