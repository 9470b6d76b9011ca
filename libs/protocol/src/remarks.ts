import type { Seat } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import { shortId } from './basics';

export const MAX_REMARK_LENGTH = 80;

/** Control characters, half a character, and marks that would turn the text round them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;

export function oneLine(maxLength: number): z.ZodMiniString<string> {
  const rule = `must be one line of 1 to ${maxLength} characters`;
  const isValid = (text: string): boolean =>
    text !== '' && Array.from(text).length <= maxLength && !UNPRINTABLE.test(text);
  return z.string(rule).check(z.normalize('NFC'), z.trim(), z.refine(isValid, rule));
}

/** May be empty, and may have line breaks and tabs. */
export function someLines(maxLength: number): z.ZodMiniString<string> {
  const rule = `must be text of at most ${maxLength} characters, with no control characters`;
  const isValid = (text: string): boolean =>
    Array.from(text).length <= maxLength && !UNPRINTABLE.test(text.replace(/[\r\n\t]/g, ''));
  return z.string(rule).check(z.refine(isValid, rule));
}

export const remarkRequest = z
  .object(
    {
      line: z.optional(shortId),
      text: z.optional(oneLine(MAX_REMARK_LENGTH)),
    },
    'must be an object',
  )
  .check(z.refine(({ line, text }) => (line === undefined) !== (text === undefined), 'needs either line or text'));

export type RemarkRequest = z.infer<typeof remarkRequest>;

/** Table talk. It has no effect on play, and is kept apart from the log. */
export interface Remark {
  readonly seat: Seat;
  /** The match's latest `seq` when it was said. */
  readonly afterSeq: number;
  readonly at: number;
  /** The id of a stock line, which each reader's page puts in their own language. Null for the speaker's own words. */
  readonly line: string | null;
  readonly text: string | null;
}
