import * as z from 'zod/mini';
import { wholeNumber } from './basics';

export interface Clock {
  /** The time for every prompt but a window; null for no limit. */
  readonly moveMs: number | null;
  readonly windowMs: number | null;
  /** Sealed windows run their full time unless somebody reacts, and nobody may pass. */
  readonly sealed: boolean;
  readonly botMs: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export const clockRequest = z
  .object(
    {
      moveMs: z.optional(z.nullable(wholeNumber(100, DAY_MS))),
      windowMs: z.optional(z.nullable(wholeNumber(50, 60_000))),
      sealed: z.optional(z.boolean('must be true or false')),
      botMs: z.optional(wholeNumber(0, 5000)),
    },
    'must be an object',
  )
  .check(z.refine(({ sealed, windowMs }) => !sealed || windowMs !== null, 'needs a windowMs when it is sealed'));

export function timeFor(clock: Clock, promptKind: 'move' | 'window'): number | null {
  return promptKind === 'window' ? clock.windowMs : clock.moveMs;
}
