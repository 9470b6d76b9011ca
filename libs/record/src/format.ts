import type { Card, Seat, Tagged } from '@crumbtrail/engine';
import type { Attempt, BotLevel, Clock, Logged } from '@crumbtrail/protocol';
import * as z from 'zod/mini';

export const RECORD_FORMAT = 1;

/** Far above any real record, which is a few hundred kilobytes. */
export const MAX_RECORD_BYTES = 32 * 1024 * 1024;

const MAX_COPIES = 5000;
const MAX_CARD_SET_CHARACTERS = 1024 * 1024;

/** A commit's cause, the node that wrote it, and the `seq` of its first event. */
export type RecordedCommit = { readonly seq: number; readonly node: string } & (
  | { readonly kind: 'start' | 'expiry' | 'match' }
  | {
      readonly kind: 'command';
      readonly seat: Seat;
      readonly id: string;
      readonly by: 'person' | 'bot';
      readonly prompt: string;
      readonly command: Tagged;
      readonly arrivedAt: number;
    }
);

/** docs/records.md describes each field. It names no person, since it cannot be changed when one is erased. */
export interface UnsignedRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly match: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly ranked: boolean;
  readonly clock: Clock;
  readonly seats: readonly { readonly bot: BotLevel | null }[];
  readonly cardSet: string;
  readonly cards: readonly Card[];
  readonly commitment: string;
  readonly seed: string;
  readonly nonces: readonly (string | null)[];
  readonly commits: readonly RecordedCommit[];
  readonly events: readonly Logged[];
  readonly attempts: readonly Attempt[];
  readonly attemptsLeftOut: number;
}

export interface MatchRecord extends UnsignedRecord {
  /** The signer's public key, in hex. */
  readonly key: string;
  readonly signature: string;
}

const hex = (bytes: number): z.ZodMiniString<string> =>
  z.string().check(z.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`)));
const count = z.int().check(z.gte(0));
const time = z.nullable(count);
const tagged = z.object({ type: z.string() });
const arrival = { seat: count, prompt: z.string(), command: tagged, node: z.string(), arrivedAt: z.int() };

/** The rules repeat a card's id for every copy, so a long id could exhaust memory. */
const cardId = z.string().check(z.maxLength(64));
const card = z.object({ id: cardId, count, names: z.object({ en: z.string(), pl: z.string(), pt: z.string() }) });

/** Like `z.array`, but stops at the first invalid item: a report on millions could exhaust memory. */
function listOf<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  return z.custom<Item[]>(Array.isArray).check(({ value, issues }) => {
    const index = value.findIndex((candidate) => !item.safeParse(candidate).success);
    const [issue] = index < 0 ? [] : (item.safeParse(value[index]).error?.issues ?? []);
    if (issue) issues.push({ code: 'custom', input: value, path: [index, ...issue.path] });
  });
}

function isWithinLimits(cards: readonly Card[]): boolean {
  const copies = cards.reduce((total, { count }) => total + Math.max(count, 1), 0);
  return copies <= MAX_COPIES && JSON.stringify(cards).length <= MAX_CARD_SET_CHARACTERS;
}

/** Validates enough of a record to replay it safely. Parsing drops unknown fields, so do not use the parsed copy. */
export const recordShape: z.ZodMiniType<MatchRecord> = z.object({
  format: z.literal(RECORD_FORMAT),
  match: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  ranked: z.boolean(),
  clock: z.object({
    moveMs: time,
    windowMs: time,
    sealed: z.boolean(),
    botMs: count,
    quickMs: z.optional(count),
    bankMs: z.optional(count),
  }),
  seats: listOf(z.object({ bot: z.nullable(z.enum(['easy', 'normal', 'hard'])) })),
  cardSet: hex(32),
  cards: listOf(card).check(z.refine(isWithinLimits)),
  commitment: hex(32),
  seed: hex(32),
  nonces: listOf(z.nullable(z.string().check(z.regex(/^[\w-]{1,64}$/)))),
  commits: listOf(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(['start', 'expiry', 'match']), seq: count, node: z.string() }),
      z.object({ kind: z.literal('command'), seq: count, id: z.string(), by: z.enum(['person', 'bot']), ...arrival }),
    ]),
  ),
  events: listOf(z.object({ type: z.string(), seq: z.int(), at: z.int() })),
  attempts: listOf(z.object({ ...arrival, outcome: z.enum(['accepted', 'stale', 'illegal']) })),
  attemptsLeftOut: count,
  key: hex(32),
  signature: hex(64),
});
