import { canonicalJson } from '@crumbtrail/engine';
import { clockFor } from '@crumbtrail/match';
import type { BotLevel, Clock, SeatRequest, User } from '@crumbtrail/protocol';
import { Refused } from '../../platform/refused';
import { quickHash } from '../../platform/tokens';
import { addMember, markRemoved, refuseRemoved, undoRemoval } from './members';
import { isAssigned, type Occupant, type StoredTable } from './stored-table';

// Who sits where. Each function returns the table that it was given when there is nothing to change.

export function seatOf(table: StoredTable, userId: string | null | undefined): number | null {
  const seat = userId ? table.seats.findIndex((occupant) => occupant?.userId === userId) : -1;
  return seat < 0 ? null : seat;
}

export function peopleAt({ seats }: StoredTable): string[] {
  return seats.flatMap((occupant) => occupant?.userId ?? []);
}

/** The clock as it is shown while people gather. A free seat may yet go to a person. */
export function shownClock({ clock, seats }: StoredTable): Clock {
  return clockFor(clock, seats.filter((occupant) => !occupant?.bot).length);
}

/** Names what a player agrees to by saying that they are ready. */
export function termsOf(table: StoredTable): string {
  const { game, cardSet, visibility, seats, rated } = table;
  return quickHash(canonicalJson([game, cardSet, shownClock(table), visibility, seats.length, rated])).slice(0, 16);
}

/** Takes a free seat, or marks a reserved seat as ready. Until the deal, a nonce replaces the seat's last. */
export function sit(table: StoredTable, userId: string, { nonce, terms }: SeatRequest = {}): StoredTable {
  refuseRemoved(table, userId);
  const seat = seatOf(table, userId);
  const own = table.seats[seat ?? -1];
  if (own?.ready && (table.matchId || nonce === undefined || nonce === own.nonce)) return table;
  if (table.matchId) throw new Refused('full', 'You can still watch.');
  if (terms !== undefined && terms !== termsOf(table))
    throw new Refused('terms-changed', 'Read it again, and take your seat if you agree.');
  const state = { nonce: nonce ?? own?.nonce ?? null, ready: true };
  return seatPerson(table, seat ?? table.seats.indexOf(null), userId, state);
}

export function unready(table: StoredTable, userIds: readonly string[]): StoredTable {
  const seats = table.seats.map((seat) =>
    seat?.userId && userIds.includes(seat.userId) ? { ...seat, ready: false } : seat,
  );
  return { ...table, seats };
}

/** The first person at a table with no host becomes it. */
export function seatPerson(
  table: StoredTable,
  seat: number,
  userId: string,
  state: Pick<Occupant, 'nonce' | 'ready'>,
): StoredTable {
  const seated = addMember(
    occupy(table, seat, { userId, bot: null, ...state, seenAt: Date.now(), away: false }),
    userId,
  );
  return isAssigned(table) ? seated : { ...seated, hostId: table.hostId ?? userId };
}

export function botSeat(bot: BotLevel, nonce: string | null = null): Occupant {
  return { userId: null, bot, nonce, ready: true, seenAt: 0, away: false };
}

/** Bots take the last free seats, which keeps people side by side. The host's nonce goes with the first. */
export function addBots(table: StoredTable, caller: User, levels: readonly BotLevel[], nonce?: string): StoredTable {
  requireHost(table, caller);
  if (levels.length > 0) refuseBotsIfRated(table);
  return levels.reduceRight(
    (filling, bot, index) => occupy(filling, filling.seats.lastIndexOf(null), botSeat(bot, index === 0 ? nonce : null)),
    table,
  );
}

/** People may leave, and the host may clear any seat. Someone whom the host removes stays out. */
export function vacate(table: StoredTable, caller: User, seat: number): StoredTable {
  const occupant = table.seats[seat];
  if (occupant === undefined) throw new Refused('not-found', 'There is no such seat.');
  if (occupant?.userId !== caller.id || isAssigned(table)) requireHost(table, caller);
  requireGathering(table);
  if (!occupant) return table;
  const { userId } = occupant;
  if (!userId) return { ...table, seats: table.seats.with(seat, null) };
  return userId === caller.id ? withdraw(table, userId) : markRemoved(withdraw(table, userId), userId);
}

export function letBack(table: StoredTable, caller: User, userId: string): StoredTable {
  requireHost(table, caller);
  return undoRemoval(table, userId);
}

/** Frees a person's seat, unless the cards are dealt. If they were the host, the first who is there takes over. */
export function withdraw(table: StoredTable, userId: string): StoredTable {
  const seat = seatOf(table, userId);
  if (seat === null || table.matchId || isAssigned(table)) return table;
  const seats = table.seats.with(seat, null);
  const heir = (seats.find(isPresent) ?? seats.find((occupant) => occupant?.userId))?.userId ?? null;
  return { ...table, seats, hostId: table.hostId === userId ? heir : table.hostId };
}

/** Marks who is away. A host who is away gives way to the first person who is there. */
export function withPresence(table: StoredTable, isLongAgo: (time: number) => boolean): StoredTable {
  if (table.matchId) return table;
  const seats = table.seats.map((occupant) =>
    occupant?.userId && occupant.away !== isLongAgo(occupant.seenAt) ? { ...occupant, away: !occupant.away } : occupant,
  );
  const host = seats[seatOf(table, table.hostId) ?? -1];
  const hostId = (host?.away && seats.find(isPresent)?.userId) || table.hostId;
  const isSame = hostId === table.hostId && seats.every((occupant, seat) => occupant === table.seats[seat]);
  return isSame ? table : { ...table, seats, hostId };
}

export function requireHost(table: StoredTable, caller: User): void {
  if (table.hostId !== caller.id)
    throw new Refused('not-host', isAssigned(table) ? 'This table has no host.' : 'Ask this table’s host.');
}

export function refuseBotsIfRated({ rated }: StoredTable): void {
  if (rated) throw new Refused('malformed', 'A rated table cannot have bots.');
}

export function requireGathering(table: StoredTable): void {
  if (table.matchId) throw new Refused('started', 'The cards are dealt. This must wait for the next match.');
}

function isPresent(occupant: Occupant | null): boolean {
  return Boolean(occupant?.userId && !occupant.away);
}

function occupy(table: StoredTable, seat: number, occupant: Occupant): StoredTable {
  if (seat < 0) throw new Refused('full', 'You can still watch.');
  return { ...table, seats: table.seats.with(seat, occupant) };
}
