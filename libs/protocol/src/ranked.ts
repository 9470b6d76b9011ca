import type { Seat } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import type { Departure } from './attendance';
import type { Status } from './measures';
import type { User } from './people';

/** How long a matched player has to take their seat. */
export const READY_CHECK_MS = 20_000;

export const queueRequest = z.object({ game: z.string('must be the id of a game') }, 'must be an object');

export const queueLeavingRequest = z.partial(queueRequest);

/** Where the caller stands in ranked play. */
export interface QueueStatus {
  /** Null unless they are queued or in a ranked match. */
  readonly game: string | null;
  /** Null until they are matched. */
  readonly tableId: string | null;
  readonly since: number | null;
  /** Set during a ready check. */
  readonly readyBy: number | null;
  readonly isReady: boolean;
  /** How many are waiting for that game, the caller included. */
  readonly waiting: number;
}

export interface Rating {
  readonly rating: number;
  readonly matches: number;
  readonly wins: number;
  readonly provisional: boolean;
  /** Totals over rated matches, by keys of the game's own. */
  readonly statistics: Readonly<Record<string, number>>;
}

export interface Profile {
  readonly name: string;
  readonly since: number;
  readonly ratings: Readonly<Record<string, Rating>>;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

export interface MatchResult {
  /** `repeat`: the same two accounts have had their rated matches for the day. */
  readonly rated: 'yes' | 'friendly' | 'repeat' | 'void';
  readonly seats: readonly SeatResult[];
}

export interface SeatResult {
  readonly seat: Seat;
  readonly place: number;
  readonly won: boolean;
  readonly departure: Departure | null;
  readonly change: RatingChange | null;
}

export interface HistoryEntry extends SeatResult {
  readonly matchId: string;
  readonly game: string;
  readonly ranked: boolean;
  readonly voided: boolean;
  readonly seats: number;
  readonly startedAt: number;
}

export interface RatingPoint extends RatingChange {
  readonly matchId: string;
  readonly at: number;
}

export interface LeaderboardEntry extends Pick<Rating, 'rating' | 'matches' | 'wins'> {
  readonly name: string;
}

/** All that a signed-in page must know wherever it is. */
export interface Presence extends Status {
  readonly user: User;
  readonly queue: QueueStatus;
  /** The live matches in which they still have a seat. */
  readonly matches: readonly {
    readonly id: string;
    readonly tableId: string;
    readonly game: string;
    readonly ranked: boolean;
  }[];
  readonly now: number;
}
