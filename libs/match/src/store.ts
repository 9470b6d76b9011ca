import type { Commit, MatchHeader, RefusedAttempt } from './commit';

export interface LiveHead {
  readonly matchId: string;
  readonly number: number;
  readonly at: number;
  readonly wakeAt: number | null;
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
}

export class StoreUnavailable extends Error {}
