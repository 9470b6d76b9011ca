import type { Seat, Setup, Tagged } from '@crumbtrail/engine';

/** One decision as plain data, so that it can cross to another thread. */
export interface Puzzle {
  /** The game's id. */
  readonly game: string;
  readonly setup: Setup;
  readonly seat: Seat;
  /** The game's events so far, redacted for that seat. */
  readonly seen: readonly Tagged[];
}
