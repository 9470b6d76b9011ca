import type { Commit, MatchHeader, RefusedAttempt } from './commit';

/** The latest commit of a match that is not over. */
export interface LiveHead {
  readonly matchId: string;
  readonly number: number;
  readonly at: number;
  /** Whether it has a `wakeAt`. */
  readonly isTimed: boolean;
}

export interface LogLength {
  readonly matchId: string;
  readonly length: number;
}

export interface DueHeads {
  /** How far past its `wakeAt` a timed match must be. The store's own clock decides, since the nodes' may differ. */
  readonly lateByMs: number;
  /** An untimed match is due if it has had no commit since then. */
  readonly idleSince: number;
  readonly except: readonly string[];
}

/** A stopping node's offer of a match, which states that the open prompt has had its full time so far. */
export interface Handover {
  readonly matchId: string;
  /** The number of the commit that started the prompt's clock; null if only the bots are handed over. */
  readonly askedBy: number | null;
}

/** How many refused attempts to keep for each seat. */
export interface AttemptCap {
  readonly inPrompt: number;
  readonly inMatch: number;
}

/** Where matches are kept. Every method throws {@link StoreUnavailable} when the store is out of reach. */
export interface MatchStore {
  /** When the store was last found to be out of reach, by `performance.now()`. */
  readonly lastOutageAt: number;
  header(matchId: string): Promise<MatchHeader | null>;
  commitsFrom(matchId: string, number: number): Promise<Commit[]>;
  /** Resolves true once the commit is durable, or false if another has taken its number. */
  append(commit: Commit): Promise<boolean>;
  saveRefused(attempt: RefusedAttempt, cap: AttemptCap | null): Promise<void>;
  /** The commits that logs of these lengths lack. Each match's are in order. */
  missedCommits(logs: readonly LogLength[]): Promise<Commit[]>;
  /** The longest due, if there are many. It reads no other match. */
  dueHeads(due: DueHeads): Promise<LiveHead[]>;
  /** The timed heads that are stamped later than `time`. It reads every live match. */
  timedHeadsAfter(time: number): Promise<LiveHead[]>;
  offer(handovers: readonly Handover[], at: number): Promise<void>;
  /** Takes the offers made since `time`. Each goes to one node. */
  claimOffersSince(time: number): Promise<Handover[]>;
}

export class StoreUnavailable extends Error {}
