import { useEffect } from 'react';
import { usePageHidden } from './use-page-hidden';

/** Keeps the screen on, where the browser allows it: it needs HTTPS, and a low battery may refuse. */
export function useWakeLock(isWanted: boolean): void {
  // A browser drops the lock of a page that is hidden, so it is asked for again on each return.
  const isHidden = usePageHidden();
  useEffect(() => {
    if (!isWanted || isHidden || !('wakeLock' in navigator)) return;
    const lock = navigator.wakeLock.request('screen').catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [isWanted, isHidden]);
}
