import type { Seat } from '@crumbtrail/engine';
import type { Logged, MatchResult, Profile } from '@crumbtrail/protocol';
import type { MatchRecord } from '@crumbtrail/record';

// Everything that a run leaves for the checker, as plain data. One machine runs it all, so its times can be compared.

export const FAULT_KINDS = ['kill', 'freeze', 'drain', 'restart-postgres', 'stop-kafka', 'cut-sockets'] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Its span goes from the fault's injection until every part runs again. */
export interface Fault extends Span {
  readonly kind: FaultKind;
  /** The node that it hit, by the name that commits give it. */
  readonly node: string | null;
  /** The part of the span in which the victim was certainly down. */
  readonly down: Span;
}

interface ReceivedEvent {
  readonly event: Logged;
  readonly seenAt: number;
  /** The node that sent it, or null if it came in the backlog that answers a watch. */
  readonly liveFrom: string | null;
}

/** All that one client received in one match, with repeats kept and in the order of arrival. */
export interface ClientLog {
  readonly seat: Seat | null;
  readonly received: ReceivedEvent[];
  readonly acks: { readonly id: string; readonly seq: number }[];
  readonly staleIds: string[];
}

export interface PlayedMatch {
  readonly id: string;
  readonly game: string;
  readonly ranked: boolean;
  readonly isPublic: boolean;
  /** The account in each seat of a ranked match. */
  readonly accounts: readonly string[];
  readonly clientLogs: readonly ClientLog[];
}

export interface MatchHistory extends PlayedMatch {
  /** Each is null if the site never gave it. */
  readonly record: MatchRecord | null;
  readonly result: MatchResult | null;
  /** The numbers of its commits in the nodes' topic, and its events in the public one. */
  readonly inKafka: { readonly commits: readonly number[]; readonly publicEvents: readonly Logged[] };
  /** When it was due to move by itself after each commit. Only the latencies use this, and only the database has it. */
  readonly dueTimes: readonly (number | null)[];
}

export interface History {
  /** Each account's ranked matches are in the order in which it played them. */
  readonly matches: readonly MatchHistory[];
  readonly faults: readonly Fault[];
  readonly keys: readonly string[];
  readonly profiles: readonly Profile[];
  readonly hasKafka: boolean;
  /** What the database still held at the end. */
  readonly left: { readonly liveMatches: number; readonly outboxRows: number };
  /** Error responses and process exits that no injected fault explains. */
  readonly unexpected: readonly string[];
}

export function overlap(a: Span, b: Span): boolean {
  return a.from < b.to && b.from < a.to;
}
