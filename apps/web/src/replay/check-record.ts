import type { RecordFault } from '@crumbtrail/match';
import type { MatchRecord } from '@crumbtrail/record';

/** `unchecked` is a check that broke down or ran out of time. */
export type Fault = RecordFault | { readonly kind: 'unchecked' };

/** A real match takes well under a second. */
const PATIENCE_MS = 20_000;

/** Runs the code behind `crumbtrail verify` in a worker, so that no record can hold up the page. Null if it is sound. */
export function checkRecord(record: MatchRecord): Promise<Fault | null> {
  return new Promise((resolve) => {
    const worker = new Worker(new URL('./verify.worker.ts', import.meta.url));
    const finish = (fault: Fault | null): void => {
      clearTimeout(timer);
      worker.terminate();
      resolve(fault);
    };
    const timer = setTimeout(() => finish({ kind: 'unchecked' }), PATIENCE_MS);
    worker.onmessage = ({ data }: MessageEvent<RecordFault | null>) => finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      finish({ kind: 'unchecked' });
    };
    worker.postMessage(record);
  });
}
