import { useTicks } from '@crumbtrail/ui';
import { useSession } from './session';

const TICK_MS = 500;

/** The time until a moment, by the server's clock and never below 0. It renders its component as time passes. */
export function useMsLeft(until: number | null): number {
  const serverNow = useSession().connection?.serverNow() ?? NaN;
  // The socket knows the server's time only once it has had a frame.
  const now = Number.isFinite(serverNow) ? serverNow : Date.now();
  const msLeft = Math.max((until ?? 0) - now, 0);
  useTicks(msLeft > 0 ? TICK_MS : null);
  return msLeft;
}
