import { useEffect } from 'react';
import { usePageHidden } from './use-page-hidden';

/** Safari grants the lock only just after one of these. On iOS a tap on no control makes no click. */
const GESTURES = ['touchend', 'click', 'keydown'];

/** Keeps the screen on, where the browser allows it: it needs HTTPS, and a low battery may refuse. */
export function useWakeLock(isWanted: boolean): void {
  // A browser drops the lock of a page that is hidden, so it is asked for again on each return.
  const isHidden = usePageHidden();
  useEffect(() => {
    if (!isWanted || isHidden || !('wakeLock' in navigator)) return;
    const listening = new AbortController();
    const { signal } = listening;
    let held: WakeLockSentinel | undefined;
    const keep = (lock: WakeLockSentinel): void => {
      // One tap can ask twice before the first answer comes.
      void held?.release();
      held = lock;
      if (signal.aborted) void lock.release();
    };
    const ask = (): void => {
      if (!held || held.released) navigator.wakeLock.request('screen').then(keep, () => undefined);
    };
    ask();
    for (const gesture of GESTURES) document.addEventListener(gesture, ask, { capture: true, signal });
    return () => {
      listening.abort();
      void held?.release();
    };
  }, [isWanted, isHidden]);
}
