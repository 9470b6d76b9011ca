import { MatchHost, WallClock } from '@crumbtrail/match';
import { Database, readCards } from '@crumbtrail/postgres';
import {
  isCompetitive,
  type SeatRequest,
  type Table,
  type TableChangeRequest,
  type TableRequest,
  type User,
} from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type RequestUser, requireAccount } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { houseCardsAt, houseSetOf } from '../../platform/games';
import { couldBeId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { logError } from '../../platform/log';
import { PeriodicTask } from '../../platform/periodic-task';
import { Refused } from '../../platform/refused';
import { Settings } from '../../platform/settings';
import { isSameSecret } from '../../platform/tokens';
import { PlayerNames } from '../accounts/player-names';
import { BlocksService } from '../blocks/blocks.service';
import { CardSetsService } from '../card-sets/card-sets.service';
import { Admission } from './admission';
import { LiveMatchLimit } from './live-match-limit';
import { addMember, isMember, isOnShow, noSuchTable, refuseRemoved, visibleTo } from './members';
import { claimPlayers } from './rated-play';
import { ABANDONED_AFTER_MS, expireIdle, reopen, seatLatecomers } from './rematch';
import { ownerOfScreenKey } from './screens';
import { peopleAt, seatOf, sit, unready, withdraw, withPresence } from './seating';
import { type Sitter, SittingLines } from './sitting-lines';
import { isAssigned, type StoredTable, type TableChange, TooManyLiveMatches } from './stored-table';
import { TablePresence } from './table-presence';
import { canStart, configure, matchToStart, newTable } from './table-setup';
import { TableViews } from './table-views';
import { TableStore } from './table.store';

const CLEAN_UP_INTERVAL_MS = 5000;

@Injectable()
export class TablesService implements OnModuleInit, OnModuleDestroy {
  private readonly cleaning = new PeriodicTask(CLEAN_UP_INTERVAL_MS, () => this.cleanUp());
  private readonly sitting = new SittingLines((...turn) => this.seat(...turn));

  constructor(
    private readonly store: TableStore,
    private readonly host: MatchHost,
    private readonly views: TableViews,
    private readonly presence: TablePresence,
    private readonly cardSets: CardSetsService,
    private readonly limits: Limits,
    private readonly changes: Changes,
    private readonly liveMatches: LiveMatchLimit,
    private readonly wallClock: WallClock,
    private readonly admission: Admission,
    private readonly players: PlayerNames,
    private readonly settings: Settings,
    private readonly database: Database,
    blocks: BlocksService,
  ) {
    blocks.onBlock(async ({ blockerId }) => {
      for (const { id } of await store.gatheringWith(blockerId)) await this.reseat(id, (table) => table);
    });
  }

  onModuleInit(): void {
    this.cleaning.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.cleaning.stop();
  }

  create(caller: RequestUser, request: TableRequest): Promise<Table> {
    if (request.rated) requireAccount(caller);
    const table = newTable(caller, request, this.settings.rankedClock);
    return this.limits.tablesByUser.charge(caller.id, () => this.open(caller, table, request));
  }

  private async open(caller: RequestUser, table: StoredTable, request: TableRequest): Promise<Table> {
    const { manager } = this.database.source;
    await this.admission.check(manager, caller, null, table);
    if (request.cardSet) await this.cardSets.adopt(table.game, request.cardSet);
    const change = await this.startingIfFull(manager, caller, table);
    const most = this.limits.openTablesByUser;
    const stalest = await this.store
      .create(change, change.match || most === Infinity ? null : { userId: caller.id, most })
      .catch(this.explainCap);
    if (stalest) {
      const retryAfterMs =
        Math.ceil(Math.max(ABANDONED_AFTER_MS - this.wallClock.since(stalest.touchedAt), 0)) + CLEAN_UP_INTERVAL_MS;
      const detail = `You have a seat at ${most} tables that are waiting for players. Start one, or leave it.`;
      throw new Refused('rate-limited', detail, { retryAfterMs });
    }
    this.announce(change, table);
    return this.describe(change.table, caller);
  }

  async read(caller: User | null, id: string): Promise<Table> {
    const table = found(await this.stored(id));
    return this.describe(isOnShow(table) ? table : this.seenBy(caller, table), caller);
  }

  /** Reads a table once, for any number of watchers. One who has been sent it already is told if it has turned private. */
  async readForAll(
    id: string,
  ): Promise<(caller: User | null, isUpdate: boolean, screenKey?: string) => Promise<Table>> {
    const table = found(await this.stored(id));
    const viewFor = this.views.of(table);
    return (caller, isUpdate, screenKey) => {
      const screenOf = ownerOfScreenKey(table, screenKey);
      if (screenOf) return viewFor(undefined, screenOf);
      if (table.visibility !== 'private' || isOnShow(table) || isMember(table, caller?.id)) return viewFor(caller?.id);
      refuseRemoved(table, caller?.id);
      throw isUpdate ? new Refused('not-found', 'The host has made it private.', { reason: 'private' }) : noSuchTable();
    };
  }

  async find(caller: User | null, id: string): Promise<StoredTable> {
    return this.seenBy(caller, await this.stored(id));
  }

  /** Changes a table that the caller may see, and deals if that has filled it. */
  async changeAs(caller: RequestUser, id: string, edit: (table: StoredTable) => StoredTable): Promise<Table> {
    const change = await this.change(id, async (before, manager) =>
      this.startingIfFull(manager, caller, await this.editedBy(manager, caller, before, edit)),
    ).catch(this.explainCap);
    return this.describe(found(change).table, caller);
  }

  sit(caller: RequestUser, id: string, request: SeatRequest): Promise<Table> {
    return this.sitting.join(id, caller, request);
  }

  /** A round calls all its players at once, so those who wait at one of its tables are checked in together. */
  private async seat(id: string, first: Sitter, takeOthers: () => Sitter[]): Promise<void> {
    const seated: Sitter[] = [];
    const change = await this.change(id, async (before, manager) => {
      let table = before;
      for (const sitter of [first, ...(before.tournamentId ? takeOthers() : [])]) {
        const { caller, request } = sitter;
        try {
          table = await this.editedBy(manager, caller, table, (latest) => sit(latest, caller.id, request));
          seated.push(sitter);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          sitter.reject(error);
        }
      }
      return seated[0] ? this.startingIfFull(manager, seated[0].caller, table) : { table };
    }).catch(this.explainCap);
    const viewFor = this.views.of(found(change).table);
    for (const { caller, resolve } of seated) resolve(viewFor(caller.id));
  }

  private async editedBy(
    manager: EntityManager,
    caller: RequestUser,
    before: StoredTable,
    edit: (table: StoredTable) => StoredTable,
  ): Promise<StoredTable> {
    const edited = edit(this.seenBy(caller, before));
    await this.admission.check(manager, caller, before, edited);
    return seatLatecomers(await this.admission.withoutBlocked(manager, edited));
  }

  async configure(caller: RequestUser, id: string, request: TableChangeRequest): Promise<Table> {
    const { rankedClock } = this.settings;
    if (!request.cardSet && !request.rated)
      return this.changeAs(caller, id, (table) => configure(table, caller, request, rankedClock));
    // Tried first, so that only a change that will be allowed keeps a set for good.
    const tried = configure(await this.find(caller, id), caller, request, rankedClock);
    if (request.cardSet) await this.cardSets.adopt(tried.game, request.cardSet);
    else await this.requireAccountsAt(tried);
    return this.changeAs(caller, id, (table) =>
      configure(table, caller, { ...request, game: tried.game }, rankedClock),
    );
  }

  /** A guest who sits down just after this keeps the seat, but can never be ready. */
  private async requireAccountsAt(table: StoredTable): Promise<void> {
    const { person } = await this.players.lookUp(table.seats);
    if (!peopleAt(table).every((userId) => person(userId).account))
      throw new Refused('accounts-only', 'Everyone at a rated table needs an account.');
  }

  /** Lets the holder of a table's key in. A wrong key looks the same as no table. */
  async admit(caller: User, id: string, key: string): Promise<Table> {
    const change = await this.change(id, (table) => {
      if (!isSameSecret(key, table.key)) throw noSuchTable();
      return { table: isMember(table, caller.id) ? table : addMember(table, caller.id) };
    });
    return this.describe(found(change).table, caller);
  }

  /** Opens a table whose match is over for the next. Anyone who has been at it may, and asking again changes nothing. */
  async reopen(caller: RequestUser, id: string): Promise<Table> {
    const table = await this.find(caller, id);
    if (!isMember(table, caller.id))
      throw new Refused('not-seated', 'Only those who have been at a table can reopen it.');
    if (isAssigned(table))
      throw new Refused('not-host', `This table plays one match.${table.ranked ? ' Queue again.' : ''}`);
    const match = table.matchId ? await this.host.open(table.matchId) : null;
    if (!match) return this.describe(table, caller);
    await match.refresh();
    const { isOver, header, attendance } = match.log;
    if (!isOver) throw new Refused('not-over', 'Finish it first.');

    // A rated match shuffles the table's seats. Only a friendly one can have had a guest, who may since have signed in.
    const gone = (header.ranked ? header.seats : table.seats).flatMap((occupant, seat) =>
      occupant?.userId && occupant.userId !== caller.id && attendance.departures[seat] ? occupant.userId : [],
    );
    return this.changeAs(caller, id, (latest) => (latest.matchId === header.id ? reopen(latest, gone) : latest));
  }

  /** Frees the user's seat at the tables that are still gathering. */
  async leaveAll(userId: string, which: 'all' | 'rated' = 'all'): Promise<void> {
    for (const { id, rated } of await this.store.gatheringWith(userId))
      if (rated || which === 'all') await this.reseat(id, (table) => withdraw(table, userId));
  }

  /** With no check on who asks. */
  async stored(id: string): Promise<StoredTable | null> {
    return couldBeId(id) ? this.store.find(id) : null;
  }

  async hasJoined(id: string, userId: string): Promise<boolean> {
    return (await this.store.member(id, userId)) !== null;
  }

  /** Whether this user is a member, and may see what happened at the table at that time. */
  async wasOpenTo(id: string, userId: string, time: number): Promise<boolean> {
    const member = await this.store.member(id, userId);
    return member?.status === 'in' && member.since <= time;
  }

  /** As {@link wasOpenTo}, for the member whose screen key this is. */
  async wasOpenToScreen(id: string, screenKey: string, time: number): Promise<boolean> {
    const table = await this.stored(id);
    const owner = table && ownerOfScreenKey(table, screenKey);
    return owner ? owner.since <= time : false;
  }

  joinedBy(userId: string): Promise<{ id: string; matchId: string | null }[]> {
    return this.store.joinedBy(userId);
  }

  readyChecks(): Promise<{ id: string; readyBy: number }[]> {
    return this.store.readyChecks();
  }

  /** Marks who is away, and expires idle tables. */
  private async cleanUp(): Promise<void> {
    await this.liveMatches.releaseEnded();
    for (const id of await this.presence.findChanged())
      await this.reseat(id, (table) => withPresence(table, this.presence.isLongAgo));
    const isAbandoned = (time: number): boolean => this.wallClock.since(time) > ABANDONED_AFTER_MS;
    for (const { id, lastSeed, touchedAt } of await this.store.untouchedSince(Date.now() - ABANDONED_AFTER_MS))
      if (isAbandoned(touchedAt)) await this.change(id, (table) => expireIdle(table, isAbandoned, lastSeed));
  }

  /** For a tournament's table, whose absentees have been dropped. */
  async dealIfReady(id: string): Promise<void> {
    await this.change(id, (table, manager) => this.startingIfFull(manager, null, table));
  }

  /** Changes a table with no check on who asks. Null if there is none. */
  async change(id: string, decide: Parameters<TableStore['change']>[1]): Promise<TableChange | null> {
    const change = couldBeId(id) ? await this.store.change(id, decide) : null;
    if (change && (change.removal || change.table !== change.before)) this.announce(change, change.before);
    return change;
  }

  /** For a change that nobody at the table asked for, which can give it a new host or a free seat but never deals. */
  private async reseat(id: string, edit: (table: StoredTable) => StoredTable): Promise<void> {
    await this.change(id, async (table, manager) => ({
      table: seatLatecomers(await this.admission.withoutBlocked(manager, edit(table))),
    }));
  }

  private async startingIfFull(
    manager: EntityManager,
    dealer: RequestUser | null,
    table: StoredTable,
  ): Promise<TableChange> {
    if (!canStart(table)) return { table };
    const missing = table.rated && !table.ranked ? await this.unavailableAt(manager, dealer, table) : [];
    if (missing.length > 0) return { table: unready(table, missing) };
    const houseCards = houseCardsAt(table);
    const [cardSet, cards] = houseCards
      ? [houseSetOf({ houseCards }), houseCards]
      : [table.cardSet, await readCards(manager, table.cardSet)];
    const header = matchToStart({ ...table, cardSet }, cards);
    // Rated play and tournaments bound an account's matches by themselves, and its rivals must not be kept waiting.
    const most = isCompetitive(header) ? Infinity : this.limits.liveMatchesByUser;
    const cap = dealer && most !== Infinity ? { userId: dealer.id, most } : undefined;
    if (dealer && cap) this.liveMatches.hold(dealer.address, header.id);
    return {
      table: { ...table, cardSet, matchId: header.id, readyBy: null },
      match: { header, deal: this.host.draftStart(header), cap },
    };
  }

  /** Those who would lose a rated match without playing it: they have closed the page, or are in another. */
  private async unavailableAt(manager: EntityManager, dealer: User | null, table: StoredTable): Promise<string[]> {
    // A tournament's players wait on any page, so only `ClosedPages` can tell that one has gone.
    const gone = (table.tournamentId ? [] : table.seats).flatMap((seat) =>
      seat?.userId && seat.userId !== dealer?.id && this.presence.isLongAgo(seat.seenAt) ? seat.userId : [],
    );
    return gone.length > 0 ? gone : claimPlayers(manager, peopleAt(table));
  }

  private readonly explainCap = (error: unknown): never => {
    if (!(error instanceof TooManyLiveMatches)) throw error;
    const most = this.limits.liveMatchesByUser;
    throw new Refused('rate-limited', `You are in ${most} matches that have not ended. Finish one, or leave it.`);
  };

  private announce({ table, match }: TableChange, before: StoredTable): void {
    // Opening a match starts its clocks and bots. If that fails, the sweep finds it.
    if (match) this.host.open(match.header.id).catch(logError);
    this.changes.announce(`table ${table.id}`);
    if (match || table.ranked) this.changes.announceTo(table.seats);
    // Until the deal, a tournament's player is told only of their own check-in.
    else if (table.tournamentId) this.changes.announceTo(before.seats.filter((seat) => !table.seats.includes(seat)));
    if (table.tournamentId) this.changes.announceSoon(`tournament ${table.tournamentId}`);
    if (table.visibility === 'public' || before.visibility === 'public' || match?.header.ranked)
      this.changes.announce('listings');
  }

  private describe(table: StoredTable, caller: User | null): Promise<Table> {
    return this.views.of(table)(caller?.id);
  }

  /** Throws unless the caller may see the table. Asking about a gathering table shows that a player is still there. */
  private seenBy(caller: User | null, stored: StoredTable | null): StoredTable {
    const table = visibleTo(caller?.id, stored);
    if (caller && !table.matchId && seatOf(table, caller.id) !== null) this.presence.note(table.id, caller.id);
    return table;
  }
}

function found<Found>(table: Found | null): Found {
  if (table === null) throw noSuchTable();
  return table;
}
