import { timingSafeEqual } from 'node:crypto';
import { MatchHost } from '@crumbtrail/match';
import { type CardsReader, ProfileStore, type StoredTable, type TableChange, TableStore } from '@crumbtrail/postgres';
import type { Table, TableChangeRequest, TableRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Players } from '../accounts/players';
import { quickHash } from '../accounts/secrets';
import { CardSets } from '../card-sets/card-sets';
import { Changes } from '../changes';
import { gameNamed, houseSetOf } from '../games';
import { couldBeId } from '../ids';
import { Limits } from '../limits';
import { logFault } from '../log';
import { Refused } from '../refused';
import {
  ABANDONED_AFTER_MS,
  clearAway,
  HOST_AWAY_AFTER_MS,
  latecomersAt,
  relieveHost,
  reopen,
  seatLatecomers,
} from './evening';
import { enrol, isMember, seatOf } from './seating';
import { canStart, configure, matchToStart, newTable } from './setting-up';

export const TIDYING_INTERVAL_MS = 10_000;

@Injectable()
export class Tables {
  constructor(
    private readonly store: TableStore,
    private readonly profiles: ProfileStore,
    private readonly host: MatchHost,
    private readonly players: Players,
    private readonly cardSets: CardSets,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  async create(caller: User, request: TableRequest): Promise<Table> {
    const table = newTable(caller, request);
    this.limits.tablesByUser.take(caller.id);
    const cards = request.cardSet ? await this.cardSets.adopt(table.game, request.cardSet) : [];
    const change = await this.startingIfFull(table, () => Promise.resolve(cards));
    const most = this.limits.openTablesByUser;
    const stalest = await this.store.create(
      change,
      change.match || most === Infinity ? null : { userId: caller.id, most },
    );
    if (stalest) {
      const retryAfterMs = Math.max(stalest.touchedAt + ABANDONED_AFTER_MS - Date.now(), 0) + TIDYING_INTERVAL_MS;
      const detail = `You have a seat at ${most} tables that are waiting for players. Start one, or leave it.`;
      throw new Refused('rate-limited', detail, { retryAfterMs });
    }
    this.announce(change, table);
    return this.describe(change.table, caller);
  }

  async read(caller: User | null, id: string): Promise<Table> {
    return this.describe(await this.find(caller, id), caller);
  }

  /** Reads a table once, for any number of callers. */
  async readForAll(id: string): Promise<(caller: User | null) => Table> {
    const table = found(couldBeId(id) ? await this.store.find(id) : null);
    const described = await this.describe(table, null);
    return (caller) => ({ ...described, seat: seatOf(visibleTo(caller, table), caller?.id) });
  }

  async find(caller: User | null, id: string): Promise<StoredTable> {
    return visibleTo(caller, couldBeId(id) ? await this.store.find(id) : null);
  }

  /** Changes a table that the caller may see, and deals if that has filled it. */
  async reseat(caller: User, id: string, reseat: (table: StoredTable) => StoredTable): Promise<Table> {
    const change = await this.alter(id, (table, cardsOf) =>
      this.startingIfFull(seatLatecomers(reseat(visibleTo(caller, table))), cardsOf),
    );
    return this.describe(found(change).table, caller);
  }

  async configure(caller: User, id: string, request: TableChangeRequest): Promise<Table> {
    if (!request.cardSet) return this.reseat(caller, id, (table) => configure(table, caller, request));
    // Tried first, so that only a change that will be allowed keeps a set for good.
    const { game } = configure(await this.find(caller, id), caller, request);
    await this.cardSets.adopt(game, request.cardSet);
    return this.reseat(caller, id, (table) => configure(table, caller, { ...request, game }));
  }

  /** Lets the holder of a table's key in. A wrong key looks the same as no table. */
  async admit(caller: User, id: string, key: string): Promise<Table> {
    const change = await this.alter(id, (table) => {
      if (!timingSafeEqual(Buffer.from(quickHash(key)), Buffer.from(quickHash(table.key)))) throw noSuchTable();
      return { table: isMember(table, caller.id) ? table : enrol(table, caller.id) };
    });
    return this.describe(found(change).table, caller);
  }

  /** Opens a table whose match is over for the next. Anyone who has been at it may, and a second asking changes nothing. */
  async reopen(caller: User, id: string): Promise<Table> {
    const table = await this.find(caller, id);
    if (!isMember(table, caller.id))
      throw new Refused('not-seated', 'Only those who have been at a table can reopen it.');
    if (table.ranked) throw new Refused('not-host', 'A ranked table plays one match. Queue again.');
    const match = table.matchId ? await this.host.open(table.matchId) : null;
    if (!match) return this.describe(table, caller);
    await match.refresh();
    const { question, header, attendance } = match.log;
    if (question) throw new Refused('not-over', 'Finish it first.');

    const gone = header.seats.flatMap(({ userId }, seat) =>
      userId && userId !== caller.id && attendance.departures[seat] ? [userId] : [],
    );
    return this.reseat(caller, id, (latest) => (latest.matchId === header.id ? reopen(latest, gone) : latest));
  }

  /** Deals with what people have walked away from. */
  async tidy(): Promise<void> {
    const awaySince = Date.now() - HOST_AWAY_AFTER_MS;
    for (const id of await this.store.awaitingHostSince(awaySince))
      await this.alter(id, (table) => ({ table: relieveHost(table, awaySince) }));
    const untouchedSince = Date.now() - ABANDONED_AFTER_MS;
    for (const { id, lastSeed } of await this.store.untouchedSince(untouchedSince))
      await this.alter(id, (table) => clearAway(table, untouchedSince, lastSeed));
  }

  /** Changes a table with no check on who asks. Null if there is none. */
  async alter(id: string, decide: Parameters<TableStore['change']>[1]): Promise<TableChange | null> {
    const change = couldBeId(id) ? await this.store.change(id, decide) : null;
    if (change && (change.removal || change.table !== change.before)) this.announce(change, change.before);
    return change;
  }

  private async startingIfFull(table: StoredTable, cardsOf: CardsReader): Promise<TableChange> {
    if (!canStart(table)) return { table };
    const cards = hasHouseCards(table) ? gameNamed(table.game).houseCards : await cardsOf(table.cardSet);
    const header = matchToStart(table, cards);
    return {
      table: { ...table, matchId: header.id, readyBy: null },
      match: { header, deal: this.host.draftStart(header) },
    };
  }

  private announce({ table, match }: TableChange, before: StoredTable): void {
    // Opening a match sets its clocks and bots going. Should that fail, the sweep will find it.
    if (match) this.host.open(match.header.id).catch(logFault);
    this.changes.announce(`table ${table.id}`);
    if (match || table.ranked) this.changes.announceTo(table.seats);
    if (table.visibility === 'public' || before.visibility === 'public') this.changes.announce('listings');
  }

  /** Fields are picked by name, since a stored table holds its secret seed. */
  private async describe(table: StoredTable, caller: User | null): Promise<Table> {
    const { id, game, commitment, matchId, lastMatchId, clock, visibility, ranked, readyBy, seats } = table;
    const tally = matchId || lastMatchId ? await this.profiles.tally(id) : [];
    const { person, player } = await this.players.namer([...seats, ...table.members, ...tally]);
    return {
      ...{ id, game, commitment, matchId, lastMatchId, clock, visibility, ranked, readyBy },
      cardSet: table.cardSet,
      hasHouseCards: hasHouseCards(table),
      key: visibility === 'private' ? table.key : null,
      players: seats.map((occupant) => occupant && { ...player(occupant), ready: occupant.ready }),
      latecomers: latecomersAt(table).map(person),
      hostSeat: seatOf(table, table.hostId),
      seat: seatOf(table, caller?.id),
      tally: tally.map(({ userId, matches, wins }) => ({ person: person(userId), matches, wins })),
    };
  }
}

function hasHouseCards({ game, cardSet }: StoredTable): boolean {
  return cardSet === houseSetOf(gameNamed(game));
}

/** To a stranger, a private table is no table at all. */
function visibleTo(caller: User | null, table: StoredTable | null): StoredTable {
  if (table?.visibility === 'private' && !isMember(table, caller?.id)) throw noSuchTable();
  return found(table);
}

function found<Found>(table: Found | null): Found {
  if (table === null) throw noSuchTable();
  return table;
}

function noSuchTable(): Refused {
  return new Refused('not-found', 'There is no such table.');
}
