import { useEffect, useState } from 'react';

/** The default delay, for buttons that replace the last prompt's. */
const AFTER_A_MATCH_MS = 900;
/** For buttons that may appear under a finger. It is longer than a double click. */
export const TAP_GUARD_MS = 600;

/** False just after mounting, so that new buttons ignore a tap that was meant for what they replaced. */
export function useIsTappable(delayMs = AFTER_A_MATCH_MS): boolean {
  const [isTappable, setTappable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setTappable(true), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs]);
  return isTappable;
}
