import type { CardId, Seat, Tagged } from '@crumbtrail/engine';
import type { Logged } from '@crumbtrail/protocol';
import type { Catalogue, MessageValues } from '../i18n/text';

/** A finished match as a spectator saw it, so that nothing made from it can tell a secret. */
export interface PublicMatch<State = unknown, Event extends Tagged = Tagged> {
  /** The state at each step of its replay, with the `seq` of that step's last event. */
  readonly stops: readonly { readonly seq: number; readonly state: State }[];
  readonly events: readonly Logged<Event>[];
  /** They differ from the game's own if a winner had left, or the match was cut short. */
  readonly winners: readonly Seat[];
}

/** One line of a result's story. */
export interface Highlight {
  /** The event at which the replay opens. */
  readonly seq: number;
  readonly icon: string;
  /** A key of `Highlights.text`. It gets `values`, `SeatWording.about(seat, target)`, and the names of `cards`. */
  readonly message: string;
  readonly seat: Seat;
  readonly target?: Seat;
  readonly cards?: readonly CardId[];
  readonly values?: MessageValues;
}

/** Tells a match in up to three lines. Each function gives nothing if the match had no such moment. */
export interface Highlights<State = unknown, Event extends Tagged = Tagged> {
  /** Has a title under each function's name. */
  readonly text: Catalogue<string>;
  winningLead(match: PublicMatch<State, Event>): Highlight | undefined;
  longestChain(match: PublicMatch<State, Event>): Highlight | undefined;
  nearestMiss(match: PublicMatch<State, Event>): Highlight | undefined;
}
