import type { Seat } from '@crumbtrail/engine';
import type { MatchRecord } from '@crumbtrail/record';
import type { Chances, Decision } from '@crumbtrail/review';
import { useEffect, useEffectEvent, useState } from 'react';

export interface ReviewRequest {
  readonly record: MatchRecord;
  readonly firstSeat: Seat;
}

/** All that the worker has found so far. */
export interface Findings {
  readonly chances: readonly Chances[];
  readonly luck: readonly number[];
  /** How many decisions there will be. */
  readonly total: number;
  readonly decisions: readonly Decision[];
  /** The seats whose decisions are all in. */
  readonly judged: readonly Seat[];
}

export interface Review {
  readonly findings: Findings | null;
  readonly error: Error | null;
  readonly retry: () => void;
}

/** A real match reports several times a second, and ends in seconds. Anyone can sign a record that would not. */
const LIMITS_MS = { silence: 30_000, whole: 300_000 };

/** Reviews a record in a worker, from when it is given one. */
export function useReview(record: MatchRecord | undefined, firstSeat: Seat): Review {
  const [findings, setFindings] = useState<Findings | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const [tries, setTries] = useState(0);
  const start = useEffectEvent((given: MatchRecord) =>
    startReview({ record: given, firstSeat }, setFindings, setError),
  );
  useEffect(() => record && start(record), [record, tries]);

  const retry = (): void => {
    setError(null);
    setTries(tries + 1);
  };
  return { findings, error, retry };
}

/** Returns a function that stops it. */
function startReview(
  request: ReviewRequest,
  onFindings: (findings: Findings) => void,
  onError: (error: Error) => void,
): () => void {
  const worker = new Worker(new URL('./review.worker.ts', import.meta.url));
  const stop = (): void => {
    clearTimeout(silence);
    clearTimeout(whole);
    worker.terminate();
  };
  const fail = (why: string): void => {
    stop();
    onError(new Error(why));
  };
  const giveUp = (): void => fail('The review ran out of time');
  let silence = setTimeout(giveUp, LIMITS_MS.silence);
  const whole = setTimeout(giveUp, LIMITS_MS.whole);

  worker.onmessage = ({ data }: MessageEvent<Findings>) => {
    clearTimeout(silence);
    silence = setTimeout(giveUp, LIMITS_MS.silence);
    if (data.judged.length === request.record.seats.length) stop();
    onFindings(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message);
  };
  worker.postMessage(request);
  return stop;
}
