import { useEffect, useState } from 'react';

/** For buttons that appear where the last prompt's were. */
const AFTER_A_MATCH_MS = 900;

/** False for the first moments of something that has appeared under a finger. */
export function useSettled(delayMs = AFTER_A_MATCH_MS): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs]);
  return isSettled;
}
