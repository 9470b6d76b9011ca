import { range } from '@crumbtrail/engine';
import type { Commit, MatchHeader, MatchSeat } from '@crumbtrail/match';
import { commitmentTo } from '@crumbtrail/record';
import type { EntityManager } from 'typeorm';
import { appendCommits } from './commit-sql';
import type { Database } from './database';
import { MatchRow, MatchSeatRow, TableRow, TableSeatRow } from './entities';

export interface Occupant extends MatchSeat {
  readonly nonce: string | null;
  readonly takenAt: number;
}

export interface StoredTable extends Readonly<Omit<TableRow, 'seatCount'>> {
  /** One for each seat, null while it is free. */
  readonly seats: readonly (Occupant | null)[];
}

/** A table as it should now be, with whatever must be stored in the same transaction. */
export interface TableChange {
  readonly table: StoredTable;
  readonly match?: { readonly header: MatchHeader; readonly deal: Commit };
  readonly rematch?: TableChange;
}

export class TableStore {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<StoredTable | null> {
    return this.database.source.transaction((manager) => read(manager, id, 'pessimistic_read'));
  }

  async create(change: TableChange): Promise<void> {
    await this.database.source.transaction((manager) => write(manager, change));
  }

  /** Applies `decide` while the table is locked. If it throws, nothing changes. Null if there is no such table. */
  change(id: string, decide: (table: StoredTable) => TableChange): Promise<TableChange | null> {
    return this.database.source.transaction(async (manager) => {
      const table = await read(manager, id, 'pessimistic_write');
      if (!table) return null;
      const change = decide(table);
      if (change.table !== table) await write(manager, change);
      return change;
    });
  }
}

/** Even a plain read takes a lock, so that a table and its seats are of one moment. */
async function read(
  manager: EntityManager,
  id: string,
  mode: 'pessimistic_read' | 'pessimistic_write',
): Promise<StoredTable | null> {
  const row = await manager.findOne(TableRow, { where: { id }, lock: { mode } });
  if (!row) return null;
  const taken = await manager.findBy(TableSeatRow, { tableId: id });
  const { seatCount, ...table } = row;
  return { ...table, seats: range(seatCount).map((seat) => taken.find((occupant) => occupant.seat === seat) ?? null) };
}

async function write(manager: EntityManager, { table, match, rematch }: TableChange): Promise<void> {
  if (rematch) await write(manager, rematch);
  const { seats, ...row } = table;
  await manager.upsert(TableRow, { ...row, seatCount: seats.length }, ['id']);
  await manager.delete(TableSeatRow, { tableId: table.id });
  const occupants = seats.flatMap((occupant, seat) => (occupant ? [{ ...occupant, tableId: table.id, seat }] : []));
  await manager.insert(TableSeatRow, occupants);
  if (match) await writeMatch(manager, match.header, match.deal);
}

async function writeMatch(manager: EntityManager, header: MatchHeader, deal: Commit): Promise<void> {
  const { id, tableId, game, rulesVersion, cardSet, clock, luck } = header;
  const fixed = { id, tableId, game, rulesVersion, cardSet, clock, ...luck, commitment: commitmentTo(luck.seed) };
  await manager.insert(MatchRow, { ...fixed, startedAt: deal.at, endedAt: null });
  await manager.insert(
    MatchSeatRow,
    header.seats.map(({ userId, bot }, seat) => ({ matchId: id, seat, userId, bot })),
  );
  await appendCommits(manager, [deal]);
}
