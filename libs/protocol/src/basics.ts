import * as z from 'zod/mini';

export const API_ROOT = '/api/v1';
export const SOCKET_PATH = `${API_ROOT}/ws`;

/** The largest request body or frame that a client may send. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** How deep its objects and lists may nest. */
export const MAX_JSON_DEPTH = 16;

const SHORT_ID_RULE = 'must be 1 to 64 of A-Z, a-z, 0-9, _ and -';

/** The form of every id and nonce. */
export const shortId = z.string(SHORT_ID_RULE).check(z.regex(/^[A-Za-z0-9_-]{1,64}$/, SHORT_ID_RULE));

export function wholeNumber(min: number, max: number): z.ZodMiniInt {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.int(rule).check(z.gte(min, rule), z.lte(max, rule));
}

/** What kind of site this is, and how other people can reach it. */
export interface Site {
  /** The start of an invite link, or null where the page's own address will do. */
  readonly inviteOrigin: string | null;
  readonly localOnly: boolean;
  readonly demo: boolean;
  /** Whether no match has been played here yet. */
  readonly isEmpty: boolean;
}

/** Part of a list. `next` is the `after` that gives the part that follows; null at the end. */
export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}
