import type { Card, Seat, Tagged } from '@crumbtrail/engine';
import type { BotLevel, Clock, OpenPrompt, Visibility } from '@crumbtrail/protocol';
import type { Luck } from '@crumbtrail/record';

export interface MatchSeat {
  readonly userId: string | null;
  readonly bot: BotLevel | null;
}

/** What is fixed when a match starts. */
export interface MatchHeader {
  readonly id: string;
  readonly tableId: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly cardSet: string;
  readonly cards: readonly Card[];
  readonly luck: Luck;
  readonly clock: Clock;
  readonly ranked: boolean;
  readonly visibility: Visibility;
  readonly seats: readonly MatchSeat[];
}

/** A command as it reached a node. */
export interface Arrival {
  readonly seat: Seat;
  readonly id: string;
  readonly by: 'person' | 'bot';
  readonly prompt: string;
  readonly command: Tagged;
  readonly arrivedAt: number;
}

export type Cause = { readonly kind: 'start' | 'expiry' | 'match' } | ({ readonly kind: 'command' } & Arrival);

/** A cause and its events, unredacted. The pair (matchId, number) is its key. */
export interface Commit {
  readonly matchId: string;
  /** Counts from 0. */
  readonly number: number;
  readonly firstSeq: number;
  readonly at: number;
  readonly node: string;
  readonly cause: Cause;
  readonly events: readonly Tagged[];
  /** The prompt that is open afterwards; null once the match is over. */
  readonly prompt: OpenPrompt | null;
  /** When the match is next due to move by itself; null if it waits only on people with no clock. */
  readonly wakeAt: number | null;
}

export interface Attempt {
  readonly seat: Seat;
  readonly command: Tagged;
  readonly prompt: string;
  readonly node: string;
  readonly arrivedAt: number;
  readonly outcome: 'accepted' | 'stale' | 'illegal';
}

export interface RefusedAttempt extends Attempt {
  readonly matchId: string;
  readonly commandId: string;
  readonly rule: string | null;
  /** Where the match stood when the command was judged. */
  readonly judgedAtSeq: number;
  readonly openPrompt: string | null;
}

export function lastSeqOf(commit: Commit): number {
  return commit.firstSeq + commit.events.length - 1;
}
