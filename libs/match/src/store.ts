import type { Commit, MatchHeader, RefusedAttempt } from './commit';

export interface LiveHead {
  readonly matchId: string;
  readonly number: number;
  readonly at: number;
  readonly wakeAt: number | null;
  /** When a node that was stopping offered the match's clock to the others, if that offer still stands. */
  readonly offeredAt: number | null;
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
  /** The latest commit of every match that is not over. */
  liveHeads(): Promise<LiveHead[]>;
  offer(handovers: readonly Handover[], at: number): Promise<void>;
  /** Takes the offers made since `time`. Each goes to one node. */
  claimOffersSince(time: number): Promise<Handover[]>;
}

export class StoreUnavailable extends Error {}
