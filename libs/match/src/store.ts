import type { Commit, MatchHeader, RefusedAttempt } from './commit';

export interface LiveHead {
  readonly matchId: string;
  readonly number: number;
  readonly at: number;
  readonly wakeAt: number | null;
  /** When a node that was stopping offered the match's clock to the others, if that offer still stands. */
  readonly offeredAt: number | null;
}

/** A node's word that an open prompt has had its full time so far. */
export interface Handover {
  readonly matchId: string;
  /** The number of the commit that set the prompt's clock going; null where only the bots are handed over. */
  readonly askedBy: number | null;
}

/** Where matches are kept. Every method throws {@link StoreUnavailable} when it cannot be sure of its answer. */
export interface MatchStore {
  /** When the store last failed or lost a connection; 0 if it never has. */
  readonly lastOutageAt: number;
  header(matchId: string): Promise<MatchHeader | null>;
  commitsFrom(matchId: string, number: number): Promise<Commit[]>;
  /** Resolves true once the commit is durable, or false if another has taken its number. */
  append(commit: Commit): Promise<boolean>;
  /** Keeps at most `cap` for each seat and open prompt. */
  noteRefused(attempt: RefusedAttempt, cap: number | null): Promise<void>;
  /** The latest commit of every match that is not over. */
  liveHeads(): Promise<LiveHead[]>;
  offer(handovers: readonly Handover[], at: number): Promise<void>;
  /** Takes the offers made since `time`. Each goes to one node. */
  claimOffersSince(time: number): Promise<Handover[]>;
}

export class StoreUnavailable extends Error {}
