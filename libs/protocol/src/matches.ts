import type { Card, Seat, Tagged } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import { shortId } from './basics';
import type { CardFault, CardNote } from './card-sets';
import type { Clock } from './clock';
import type { Player } from './tables';

export type Logged<Event extends Tagged = Tagged> = Event & { readonly seq: number; readonly at: number };

export interface OpenPrompt {
  readonly id: string;
  readonly deadline: number | null;
}

export interface MatchInfo {
  readonly id: string;
  readonly game: string;
  readonly tableId: string;
  readonly cardSet: string;
  readonly clock: Clock;
  readonly ranked: boolean;
  readonly players: readonly Player[];
  /** The caller's seat. */
  readonly seat: Seat | null;
}

export interface CardSet {
  readonly game: string;
  readonly cards: readonly Card[];
}

export interface View {
  readonly seq: number;
  readonly seat: Seat | null;
  readonly prompt: OpenPrompt | null;
  readonly legal: readonly Tagged[];
  readonly summary: Readonly<Record<string, unknown>>;
}

export const commandRequest = z.object(
  {
    id: shortId,
    prompt: shortId,
    command: z.unknown().check(z.refine((command) => command !== undefined, 'is missing')),
  },
  'must be an object',
);

export type CommandRequest = z.infer<typeof commandRequest>;

/** A command as it reached the server, accepted or not. `arrivedAt` is by the clock of its `node`. */
export interface Attempt {
  readonly seat: Seat;
  readonly command: Tagged;
  readonly prompt: string;
  readonly node: string;
  readonly arrivedAt: number;
  readonly outcome: 'accepted' | 'stale' | 'illegal';
}

/** What a refusal adds to its code. */
export interface RefusalDetails {
  /** With `rate-limited`, where waiting helps: how long until there is room for one more. */
  readonly retryAfterMs?: number;
  /** With `illegal`: the rule, and a reason that a page can translate. */
  readonly rule?: string;
  readonly reason?: string;
  /** With `stale`: how long after its prompt ended the command arrived, where one node saw both. */
  readonly lateByMs?: number;
  /** With `stale`: the seat whose command ended the prompt; null if its time ran out. */
  readonly beatenBy?: Seat | null;
  /** With `cooling-off`, `muted`, `barred` and `banned`: when it ends. */
  readonly until?: number;
  /** With `faulty-cards`: all that is wrong with the file, and all that was assumed in reading it. */
  readonly faults?: readonly CardFault[];
  readonly notes?: readonly CardNote[];
}
