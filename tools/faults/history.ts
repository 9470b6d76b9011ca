import type { Seat } from '@crumbtrail/engine';
import type { Logged, MatchResult, Profile, Tournament, TournamentMatch } from '@crumbtrail/protocol';
import type { MatchRecord } from '@crumbtrail/record';

// Everything that a run leaves for the checker, as plain data. Times are by this machine's clock, except those that a
// node gave, which are ahead by its `clockLeads`.

/** The faults in which connections to the database go silent. The last hits one node, and the others all. */
const SILENCES = ['lose-requests', 'lose-answers', 'isolate'] as const;

export const FAULT_KINDS = [
  'kill',
  'freeze',
  'drain',
  'restart-postgres',
  'stop-kafka',
  'cut-sockets',
  ...SILENCES,
] as const;

export type Silence = (typeof SILENCES)[number];

/** What becomes of silent connections: they deliver late, are reset, or stay dead while new ones work. */
export type SilenceEnding = 'late' | 'reset' | 'dead';

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Its span goes from the fault's injection until it is undone, or until a node's replacement is launched. */
export interface Fault extends Span {
  readonly kind: FaultKind;
  /** The node that it hit, by the name that commits give it. */
  readonly node: string | null;
  /** The part of the span in which the victim was certainly down. */
  readonly down: Span;
  /** A node that was still starting is spared. */
  readonly silence?: { readonly nodes: readonly string[]; readonly ending: SilenceEnding };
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
  /** Each sending of a command, resendings too. */
  readonly sent: { readonly prompt: string; readonly node: string; readonly at: number }[];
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
  /** The deadline after each commit, without any time bank. */
  readonly deadlines: readonly (number | null)[];
}

/** What the entrants saw of one round. */
export interface SeenRound {
  readonly number: number;
  /** Each different seating that was shown while all who were called still had a seat: the names, by table id. */
  readonly pairings: Record<string, readonly string[]>[];
  /** The entrant who stayed away from the check-in on purpose. */
  readonly absentee: string | null;
  /** The check-in began after `from`. If it dropped anyone, it did so before `to`, which is otherwise null. */
  readonly checkIn: { readonly from: number; to: number | null };
  readonly dropped: string[];
}

export interface PlayedTournament {
  readonly id: string;
  readonly rounds: SeenRound[];
}

export interface TournamentHistory extends PlayedTournament {
  /** As the site showed it at the end, with its list of scored matches. */
  readonly shown: Tournament;
  readonly scored: readonly TournamentMatch[];
  /** Every match that the database has for it. A bot's name is null. */
  readonly dealt: readonly { id: string; round: number; tableId: string; names: (string | null)[] }[];
}

export interface History {
  /** Each account's ranked matches are in the order in which it played them. */
  readonly matches: readonly MatchHistory[];
  readonly tournaments: readonly TournamentHistory[];
  readonly faults: readonly Fault[];
  /** How many milliseconds each node's clock was ahead. */
  readonly clockLeads: Readonly<Record<string, number>>;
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
