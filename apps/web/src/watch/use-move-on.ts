import { useEffect, useEffectEvent } from 'react';

/** Long enough to see who won. */
const LINGER_MS = 6000;

/** Moves on once a match has stood at its end for a few seconds. */
export function useMoveOn(isAtEnd: boolean, onDone: () => void): void {
  const moveOn = useEffectEvent(onDone);
  useEffect(() => {
    if (!isAtEnd) return;
    const timer = setTimeout(() => moveOn(), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isAtEnd]);
}
