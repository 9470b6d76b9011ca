import type { VerifyFailure } from '@crumbtrail/match';
import type { MatchRecord } from '@crumbtrail/record';
import { useQuery } from '@tanstack/react-query';

/** `unchecked` is a check that broke down or ran out of time. */
export type Fault = VerifyFailure | { readonly kind: 'unchecked' };

/** A real match takes well under a second. */
const TIMEOUT_MS = 20_000;

/** Checks a record that the server gave. Null if it passes, and undefined until the check ends. */
export function useRecordCheck(record: MatchRecord): Fault | null | undefined {
  return useQuery({ queryKey: ['record-check', record.match], queryFn: () => checkRecord(record), staleTime: 'static' })
    .data;
}

/** Runs the code of `crumbtrail verify` in a worker, so that no record can block the page. Null if it is valid. */
export function checkRecord(record: MatchRecord): Promise<Fault | null> {
  return new Promise((resolve) => {
    const worker = new Worker(new URL('./verify.worker.ts', import.meta.url));
    const finish = (fault: Fault | null): void => {
      clearTimeout(timer);
      worker.terminate();
      resolve(fault);
    };
    const timer = setTimeout(() => finish({ kind: 'unchecked' }), TIMEOUT_MS);
    worker.onmessage = ({ data }: MessageEvent<VerifyFailure | null>) => finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      finish({ kind: 'unchecked' });
    };
    worker.postMessage(record);
  });
}
