import { useEffect, useState } from 'react';

/** Renders the component again at this interval. Null stops that. */
export function useTicks(intervalMs: number | null): void {
  const [, tick] = useState(0);
  useEffect(() => {
    if (intervalMs === null) return;
    const timer = setInterval(() => tick((ticks) => ticks + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
}
