import { setFlagsFromString } from 'node:v8';

/** On a full node a full collection makes timers late for half a second, so these keep them rare and the heap bounded. */
export function tuneCollector(): void {
  // After one burst of queries, V8 would go on making all of pg's short-lived objects in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Left to itself, it lets the heap grow to four times what is live.
  setFlagsFromString('--heap-growing-percent=100');
}
