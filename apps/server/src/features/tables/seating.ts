import type { BotLevel, User } from '@crumbtrail/protocol';
import { Refused } from '../../platform/refused';
import type { Occupant, StoredTable } from './stored-table';

// Who sits where. Each function returns the table that it was given when there is nothing to change.

const MAX_MEMBERS = 200;

export function seatOf(table: StoredTable, userId: string | null | undefined): number | null {
  const seat = userId ? table.seats.findIndex((occupant) => occupant?.userId === userId) : -1;
  return seat < 0 ? null : seat;
}

export function isMember(table: StoredTable, userId: string | undefined): boolean {
  return table.members.some((member) => member.userId === userId);
}

/** `waitingSince` asks for a seat in the next match. */
export function addMember(table: StoredTable, userId: string, waitingSince: number | null = null): StoredTable {
  const others = table.members.filter((member) => member.userId !== userId);
  if (others.length >= MAX_MEMBERS)
    throw new Refused('full', 'Too many people have been at this table. Make a new one.');
  return { ...table, members: [...others, { userId, waitingSince }] };
}

/** Takes a free seat, or marks a reserved seat as ready. */
export function sit(table: StoredTable, userId: string, nonce?: string): StoredTable {
  const seat = seatOf(table, userId);
  if (seat !== null && table.seats[seat]?.ready) return table;
  if (table.matchId) throw new Refused('full', 'You can still watch.');
  return seatPerson(table, seat ?? table.seats.indexOf(null), userId, { nonce: nonce ?? null, ready: true });
}

/** The first person at a table with no host becomes it. */
export function seatPerson(
  table: StoredTable,
  seat: number,
  userId: string,
  state: Pick<Occupant, 'nonce' | 'ready'>,
): StoredTable {
  const seated = addMember(occupy(table, seat, { userId, bot: null, ...state }), userId);
  return table.ranked ? seated : { ...seated, hostId: table.hostId ?? userId };
}

/** Keeps the seat reserved until its player takes it again. */
export function unready(person: Occupant): Occupant {
  return { ...person, ready: false, takenAt: Date.now() };
}

/** Bots take the last free seats, which keeps people side by side. The host's nonce goes with the first. */
export function addBots(table: StoredTable, caller: User, levels: readonly BotLevel[], nonce?: string): StoredTable {
  requireHost(table, caller);
  return levels.reduceRight((filling, bot, index) => {
    const occupant = { userId: null, bot, ready: true, nonce: index === 0 ? (nonce ?? null) : null };
    return occupy(filling, filling.seats.lastIndexOf(null), occupant);
  }, table);
}

/** People may leave, and the host may clear any seat. */
export function vacate(table: StoredTable, caller: User, seat: number): StoredTable {
  const occupant = table.seats[seat];
  if (occupant === undefined) throw new Refused('not-found', 'There is no such seat.');
  if (occupant?.userId !== caller.id || table.ranked) requireHost(table, caller);
  requireGathering(table);
  if (!occupant) return table;
  return occupant.userId ? withdraw(table, occupant.userId) : { ...table, seats: table.seats.with(seat, null) };
}

/** Frees a person's seat, unless the cards are dealt. If they were the host, whoever sits first takes over. */
export function withdraw(table: StoredTable, userId: string): StoredTable {
  const seat = seatOf(table, userId);
  if (seat === null || table.matchId || table.ranked) return table;
  const seats = table.seats.with(seat, null);
  const heir = seats.find((occupant) => occupant?.userId)?.userId ?? null;
  return { ...table, seats, hostId: table.hostId === userId ? heir : table.hostId };
}

export function requireHost(table: StoredTable, caller: User): void {
  if (table.hostId !== caller.id)
    throw new Refused('not-host', table.ranked ? 'A ranked table has no host.' : 'Ask this table’s host.');
}

export function requireGathering(table: StoredTable): void {
  if (table.matchId) throw new Refused('started', 'The cards are dealt. This must wait for the next match.');
}

function occupy(table: StoredTable, seat: number, occupant: Omit<Occupant, 'takenAt'>): StoredTable {
  if (seat < 0) throw new Refused('full', 'You can still watch.');
  return { ...table, seats: table.seats.with(seat, { ...occupant, takenAt: Date.now() }) };
}
