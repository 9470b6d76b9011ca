import * as z from 'zod/mini';
import { BOT_LEVELS } from '../tables';
import { card } from './card-sets';
import { about, flag, int, text, textOrNull } from './fields';
import { attempt, logged } from './matches';
import type { RouteTable } from './route';
import { clock } from './tables';

/** For the OpenAPI document. libs/record defines the format, and checks records that come from outside. */
export const matchRecord = z.object({
  format: int,
  match: text,
  game: text,
  rulesVersion: int,
  ranked: flag,
  clock,
  seats: z.array(z.object({ bot: z.nullable(z.enum(BOT_LEVELS)) })),
  cardSet: text,
  cards: z.array(card),
  commitment: text,
  seed: text,
  nonces: z.array(textOrNull),
  commits: z.array(z.looseObject({ kind: z.enum(['start', 'command', 'expiry', 'match']), seq: int, node: text })),
  events: z.array(logged),
  attempts: z.array(attempt),
  attemptsLeftOut: int,
  key: text,
  signature: text,
});

export const recordRoutes = {
  'GET /matches/:id/record': {
    summary: 'Download the signed record of a match that is over, secrets and seed included',
    access: 'anyone',
    answer: matchRecord,
  },
  'GET /keys': {
    summary: 'List the public keys that sign records here',
    access: 'anyone',
    answer: z.object({ keys: about(z.array(text), 'In hex, newest first.') }),
  },
} satisfies RouteTable;
