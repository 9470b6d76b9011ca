import { useEffect, useState } from 'react';

/** False for the first moments of something that has appeared under a finger. */
export function useSettled(delayMs: number): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs]);
  return isSettled;
}
