import { setFlagsFromString } from 'node:v8';

/** On a busy node a major GC delays timers. These flags keep it rare and the heap bounded. */
export function tuneGarbageCollector(): void {
  // After one burst of queries, V8 would go on making all of pg's short-lived objects in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // By default, V8 lets the heap grow to four times the live data.
  setFlagsFromString('--heap-growing-percent=60');
}
