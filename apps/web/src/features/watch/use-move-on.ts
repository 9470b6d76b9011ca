import { useEffect, useEffectEvent } from 'react';

/** Long enough to see who won. */
const LINGER_MS = 6000;

/** Calls `onDone` a few seconds after a match ends. */
export function useMoveOn(isAtEnd: boolean, onDone: () => void): void {
  const moveOn = useEffectEvent(onDone);
  useEffect(() => {
    if (!isAtEnd) return;
    const timer = setTimeout(() => moveOn(), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isAtEnd]);
}
