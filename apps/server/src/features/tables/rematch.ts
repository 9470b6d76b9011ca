import { commitmentTo } from '@crumbtrail/record';
import { gameNamed } from '../../platform/games';
import { Refused } from '../../platform/refused';
import { addMember, isMember } from './members';
import { seatOf, seatPerson, withdraw } from './seating';
import { isAssigned, type StoredTable, type TableChange } from './stored-table';
import { freshLuck } from './table-setup';

// What happens at a table between its matches.

/** A table where nothing has happened for this long has been abandoned. */
export const ABANDONED_AFTER_MS = 2 * 60 * 60 * 1000;

/**
 * Opens the table for another match, with a fresh seed. Those who had `gone` from the last one lose their seats, as do
 * the erased. The others keep theirs but must take them again, so that nobody is dealt in unasked.
 */
export function reopen(table: StoredTable, gone: readonly string[]): StoredTable {
  const seats = table.seats.map(
    (occupant) =>
      occupant && { ...occupant, ready: occupant.bot !== null, nonce: null, seenAt: Date.now(), away: false },
  );
  const erased = seats.flatMap((occupant) =>
    occupant?.userId && !isMember(table, occupant.userId) ? [occupant.userId] : [],
  );
  const open: StoredTable = { ...table, ...freshLuck(), seats, matchId: null, lastMatchId: table.matchId };
  return [...gone, ...erased].reduce(withdraw, open);
}

/** Asks for a seat in the next match. */
export function waitForNext(table: StoredTable, userId: string): StoredTable {
  if (isAssigned(table)) throw new Refused('full', 'This table plays one match.');
  const isWaiting = table.members.some((member) => member.userId === userId && member.waitingSince !== null);
  return isWaiting || seatOf(table, userId) !== null ? table : addMember(table, userId, Date.now());
}

export function stopWaiting(table: StoredTable, userId: string): StoredTable {
  return latecomersAt(table).includes(userId) ? addMember(table, userId) : table;
}

export function latecomersAt({ members }: StoredTable): string[] {
  return members
    .filter(({ waitingSince }) => waitingSince !== null)
    .sort((a, b) => (a.waitingSince ?? 0) - (b.waitingSince ?? 0))
    .map(({ userId }) => userId);
}

/** Each takes a free seat, or else a bot's, or else a new one while the game has room. */
export function seatLatecomers(table: StoredTable): StoredTable {
  if (table.matchId) return table;
  return latecomersAt(table).reduce((filling, userId) => {
    const { seats } = filling;
    const spare = seats.includes(null) ? seats.indexOf(null) : seats.findIndex((occupant) => occupant?.bot);
    if (spare < 0 && seats.length >= gameNamed(table.game).seats.max) return filling;
    const [roomy, seat] = spare < 0 ? [{ ...filling, seats: [...seats, null] }, seats.length] : [filling, spare];
    return seatPerson(roomy, seat, userId, { nonce: null, ready: false });
  }, table);
}

/** A table that never had a match is removed. One that did goes back to showing its last, which was dealt from `lastSeed`. */
export function expireIdle(
  table: StoredTable,
  isLongAgo: (time: number) => boolean,
  lastSeed: string | null,
): TableChange {
  if (table.matchId || !isLongAgo(table.touchedAt)) return { table };
  if (!table.lastMatchId) return { table, removal: {} };
  const seed = lastSeed ?? table.seed;
  const members = table.members.map((member) => ({ ...member, waitingSince: null }));
  return { table: { ...table, members, seed, commitment: commitmentTo(seed), matchId: table.lastMatchId } };
}
