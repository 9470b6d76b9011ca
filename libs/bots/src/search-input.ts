import type { RulesId, Seat, Setup, Tagged } from '@crumbtrail/engine';

/** The input of one search, as plain data, so that it can be sent to another thread. */
export interface SearchInput extends RulesId {
  readonly setup: Setup;
  readonly seat: Seat;
  /** The game's events so far, redacted for that seat. */
  readonly seen: readonly Tagged[];
}
