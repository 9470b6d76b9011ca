import { BOT_LEVELS, PROBLEMS, VISIBILITIES } from '@crumbtrail/protocol';
import * as z from 'zod/mini';

// The answers that a playing program reads. The server never checks its own answers against these; a test does.

function about<Schema extends z.ZodMiniType>(schema: Schema, text: string): Schema {
  return schema.check(z.describe(text));
}

const text = z.string();
const whole = z.int();
const flag = z.boolean();
const textOrNull = z.nullable(text);
const wholeOrNull = z.nullable(whole);

const user = z.object({ id: text, name: text, account: about(flag, 'False for a guest.') });
const player = z.object({
  id: textOrNull,
  name: about(textOrNull, 'Empty for someone who has erased themselves.'),
  account: flag,
  bot: about(z.nullable(z.enum(BOT_LEVELS)), 'A bot has a level, and no id or name.'),
});
const clock = z.object({ moveMs: wholeOrNull, windowMs: wholeOrNull, sealed: flag, botMs: whole });
const seat = about(wholeOrNull, 'The caller’s seat.');

const cardRemarks = z.array(
  z.object({ code: text, row: wholeOrNull, column: textOrNull, values: z.record(text, z.unknown()), message: text }),
);

export const ANSWERS = {
  SignedIn: z.object({
    token: text,
    user,
    recoveryCode: about(z.optional(text), 'Given once, when an account is made or recovered.'),
  }),
  Table: z.object({
    id: text,
    game: text,
    cardSet: about(text, 'The hash of its cards.'),
    hasHouseCards: flag,
    clock,
    ranked: flag,
    players: about(z.array(z.nullable(z.extend(player, { ready: flag }))), 'One for each seat, null while it is free.'),
    seat,
    hostSeat: wholeOrNull,
    matchId: about(textOrNull, 'Null while people gather. It is set once every seat is taken and ready.'),
    lastMatchId: textOrNull,
    commitment: about(text, 'The SHA-256 of the secret seed. The deal depends on that seed and on every nonce.'),
    visibility: z.enum(VISIBILITIES),
    key: about(textOrNull, 'What lets others into a private table.'),
    latecomers: about(z.array(player), 'Those who wait for a seat in the next match.'),
    tally: about(z.array(z.object({ person: player, matches: whole, wins: z.number() })), 'The matches finished here.'),
    readyBy: about(wholeOrNull, 'When a ranked table’s ready check ends.'),
  }),
  Match: z.object({
    id: text,
    game: text,
    tableId: text,
    cardSet: about(text, 'The hash of its cards.'),
    clock: about(clock, 'The clock in force.'),
    ranked: flag,
    players: z.array(player),
    seat,
  }),
  View: z.object({
    seq: about(whole, 'That of the latest event.'),
    seat,
    prompt: about(z.nullable(z.object({ id: text, deadline: wholeOrNull })), 'Null after the end.'),
    legal: about(z.array(z.object({ type: text })), 'The commands that the caller may send now.'),
    summary: about(z.record(text, z.unknown()), 'The position, with null for each card that the caller may not see.'),
  }),
  Events: z.object({ events: z.array(z.object({ seq: whole, at: whole, type: text })) }),
  Ack: z.object({ seq: about(whole, 'That of the command’s last event.') }),
  Problem: z.object({
    type: text,
    title: text,
    status: whole,
    code: z.enum(Object.keys(PROBLEMS)),
    detail: text,
    retryAfterMs: about(z.optional(z.number()), 'With rate-limited, where waiting helps.'),
    rule: about(z.optional(text), 'With illegal: the rule that forbids the command.'),
    reason: about(z.optional(text), 'With illegal.'),
    beatenBy: about(z.optional(wholeOrNull), 'With stale: the seat that closed the prompt, or null for the clock.'),
    lateByMs: about(z.optional(z.number()), 'With stale, if one node saw both.'),
    faults: about(z.optional(cardRemarks), 'With faulty-cards: all that is wrong with the file.'),
    notes: about(z.optional(cardRemarks), 'With faulty-cards: what was assumed in reading it.'),
    until: about(z.optional(whole), 'With cooling-off, muted, barred and banned.'),
  }),
};
