import { useEffect, useEffectEvent } from 'react';

/** Long enough to see who won. */
const LINGER_MS = 6000;

/** Calls `onDone` once `isDue` has held for a while. A new `seq` starts the wait again. */
export function useMoveOn(isDue: boolean, onDone: () => void, afterMs = LINGER_MS, seq = 0): void {
  const moveOn = useEffectEvent(onDone);
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => moveOn(), afterMs);
    return () => clearTimeout(timer);
  }, [isDue, afterMs, seq]);
}
