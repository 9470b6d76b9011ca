import { canonicalJson, type CardId, type Seat } from '@crumbtrail/engine';
import { bucketOf, popcorn, type PopcornCommand, type PopcornState } from '@crumbtrail/popcorn';

/** A move chosen ahead of its turn. */
export interface Premove {
  readonly command: PopcornCommand;
  /** The cards in the slots that it names. Slots close up, so an index may come to mean another card. */
  readonly slotCards: readonly (CardId | undefined)[];
}

/** The view as if this seat's turn began now. */
export function asIfTurnOf(seat: Seat, view: PopcornState): PopcornState {
  return popcorn.evolve(view, { type: 'TurnStarted', seat });
}

/** Counts from 0, as `turnsDone` does. It is the present turn if that is the seat's. */
export function nextTurnOf(seat: Seat, { turn, turnsDone, seats }: PopcornState): number {
  return turnsDone + ((seat - turn + seats) % seats);
}

export function premoveOf(command: PopcornCommand, seat: Seat, view: PopcornState): Premove {
  const slots = command.type === 'fuse' ? command.slots : 'slot' in command ? [command.slot ?? -1] : [];
  return { command, slotCards: slots.map((slot) => bucketOf(view, seat)[slot]?.card) };
}

/** The one of these commands that still does what the player chose. */
export function stillLegal(
  premove: Premove,
  legal: readonly PopcornCommand[],
  seat: Seat,
  view: PopcornState,
): PopcornCommand | null {
  const chosen = canonicalJson(premove);
  return legal.find((command) => canonicalJson(premoveOf(command, seat, view)) === chosen) ?? null;
}
