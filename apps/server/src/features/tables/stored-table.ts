import type { Commit, MatchHeader, MatchSeat } from '@crumbtrail/match';
import type { Alongside } from '@crumbtrail/postgres';
import type { TableMemberRow, TableRow } from './tables.entities';

export interface Occupant extends MatchSeat {
  readonly nonce: string | null;
  /** A seat kept from the last match, or given by the queue, is not ready until its person takes it. */
  readonly ready: boolean;
  /** When its person was last known to be at the table. */
  readonly seenAt: number;
  readonly away: boolean;
}

export type Member = Readonly<Omit<TableMemberRow, 'tableId'>>;

export interface StoredTable extends Readonly<Omit<TableRow, 'seatCount'>> {
  /** One for each seat, null while it is free. */
  readonly seats: readonly (Occupant | null)[];
  /** Everyone who has joined, whether or not they have a seat now. */
  readonly members: readonly Member[];
}

/** Whether the queue or a tournament chose its players. Such a table has no host, and plays one match. */
export function isAssigned({ ranked, tournamentId }: StoredTable): boolean {
  return ranked || tournamentId !== null;
}

export interface Cap {
  readonly userId: string;
  readonly most: number;
}

/** Thrown, with nothing stored, for a deal whose `cap` that person has reached. */
export class TooManyLiveMatches extends Error {}

/** A table as it should now be, with whatever must be stored in the same transaction. */
export interface TableChange {
  readonly table: StoredTable;
  readonly match?: { readonly header: MatchHeader; readonly deal: Commit; readonly cap?: Cap };
  /** Only for a table that never had a match. */
  readonly removal?: { readonly beforehand?: Alongside };
}
