import { MatchHost } from '@crumbtrail/match';
import { type StoredTable, type TableChange, TableStore } from '@crumbtrail/postgres';
import type { Table, TableRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Players } from '../accounts/players';
import { Changes } from '../changes';
import { couldBeId } from '../ids';
import { Limits } from '../limits';
import { logFault } from '../log';
import { Matches } from '../matches/matches';
import { Refused } from '../refused';
import { matchToStart, newTable, rematchOf, seatOf, sit } from './seating';

@Injectable()
export class Tables {
  constructor(
    private readonly store: TableStore,
    private readonly host: MatchHost,
    private readonly matches: Matches,
    private readonly players: Players,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  async create(caller: User, request: TableRequest): Promise<Table> {
    const table = newTable(caller, request);
    this.limits.tablesByUser.take(caller.id);
    const change = this.startingIfFull(table);
    await this.store.create(change);
    this.announce(change);
    return this.describe(change.table, caller);
  }

  async read(caller: User | null, id: string): Promise<Table> {
    return this.describe(found(couldBeId(id) ? await this.store.find(id) : null), caller);
  }

  async reseat(caller: User, id: string, reseat: (table: StoredTable) => StoredTable): Promise<Table> {
    const { table } = await this.change(id, (before) => this.startingIfFull(reseat(before)));
    return this.describe(table, caller);
  }

  /** The first to ask opens the next table, and everyone who asks is seated at it. */
  async rematch(caller: User, id: string, nonce?: string): Promise<Table> {
    const { seat, matchId } = await this.read(caller, id);
    if (seat === null) throw new Refused('not-seated', 'Only a match’s own players can ask for a rematch.');
    if (!matchId || (await this.matches.current(matchId)).log.question)
      throw new Refused('not-over', 'Finish it first.');

    const { table } = await this.change(id, (before) => {
      if (before.rematchId) return { table: before };
      const next = rematchOf(before, caller);
      return { table: { ...before, rematchId: next.id }, rematch: this.startingIfFull(next) };
    });
    return this.reseat(caller, found(table.rematchId), (next) => sit(next, caller, nonce));
  }

  private async change(id: string, decide: (table: StoredTable) => TableChange): Promise<TableChange> {
    const change = found(couldBeId(id) ? await this.store.change(id, decide) : null);
    this.announce(change);
    return change;
  }

  private startingIfFull(table: StoredTable): TableChange {
    const header = matchToStart(table);
    if (!header) return { table };
    return { table: { ...table, matchId: header.id }, match: { header, deal: this.host.draftStart(header) } };
  }

  private announce({ table, match, rematch }: TableChange): void {
    // Opening a match sets its clocks and bots going. Should that fail, the sweep will find it.
    if (match) this.host.open(match.header.id).catch(logFault);
    if (rematch) this.announce(rematch);
    this.changes.announce(`table ${table.id}`);
  }

  /** Fields are picked by name, since a stored table holds its secret seed. */
  private async describe(table: StoredTable, caller: User | null): Promise<Table> {
    const { id, game, commitment, matchId, clock, seats } = table;
    const playerIn = await this.players.namer(seats);
    const players = seats.map((occupant) => occupant && playerIn(occupant));
    const seat = seatOf(table, caller?.id);
    const rematchId = seat === null ? null : table.rematchId;
    return {
      id,
      game,
      commitment,
      matchId,
      clock,
      players,
      hostSeat: seatOf(table, table.hostId) ?? 0,
      seat,
      rematchId,
    };
  }
}

function found<Found>(table: Found | null): Found {
  if (table === null) throw new Refused('not-found', 'There is no such table.');
  return table;
}
