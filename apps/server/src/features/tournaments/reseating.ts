import { itemAt, range } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';
import { addMember } from '../tables/members';
import { botSeat, peopleAt } from '../tables/seating';
import type { Occupant, StoredTable } from '../tables/stored-table';

const FILLING_BOT: BotLevel = 'normal';

export function withoutPlayer(table: StoredTable, userId: string): StoredTable {
  return { ...table, seats: table.seats.filter((occupant) => occupant?.userId !== userId) };
}

export function absenteesAt(tables: readonly StoredTable[]): string[] {
  return tables.flatMap(({ seats }) => seats.flatMap((seat) => (seat?.userId && !seat.ready ? seat.userId : [])));
}

/**
 * The tables to deal once a check-in has ended. Each plays on without its absentees if `min` remain. The rest are seated again
 * by `pair`, with the smallest other table if they are too few by themselves. If there is none, bots fill their table.
 * Tables are reused, so that each seed was committed to before the nonces that it is dealt with.
 */
export function reseated(
  undealt: readonly StoredTable[],
  min: number,
  pair: (userIds: readonly string[]) => string[][],
): StoredTable[] {
  const attended = undealt
    .map((table) => ({ ...table, seats: table.seats.filter((seat) => seat?.ready) }))
    .filter(({ seats }) => seats.length > 0);
  const short = attended.filter(({ seats }) => seats.length < min);
  if (short.length === 0) return attended;

  const [smallest] = attended.filter((table) => !short.includes(table)).sort((a, b) => a.seats.length - b.seats.length);
  const needsMore = short.flatMap(peopleAt).length < min;
  const pooled = attended.filter((table) => short.includes(table) || (needsMore && table === smallest));
  const occupants = new Map(pooled.flatMap(({ seats }) => seats.map((seat) => [seat?.userId, seat])));
  const people = pooled.flatMap(peopleAt);
  const groups = people.length < min ? [people] : pair(people);
  const merged = groups.map((group, index) => {
    const table = group.reduce((joined, userId) => addMember(joined, userId), itemAt<StoredTable>(pooled, index));
    const bots = range(Math.max(min - group.length, 0)).map((): Occupant => botSeat(FILLING_BOT));
    const seats = [...group.map((userId) => occupants.get(userId) ?? null), ...bots];
    return { ...table, seats, rated: table.rated && bots.length === 0 };
  });
  return [...attended.filter((table) => !pooled.includes(table)), ...merged];
}
