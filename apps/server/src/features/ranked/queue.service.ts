import { games } from '@crumbtrail/catalog';
import { WallClock } from '@crumbtrail/match';
import { isLeaver, type QueueStatus, READY_CHECK_MS, type User } from '@crumbtrail/protocol';
import {
  coolingOffUntil,
  declinerWaitsUntil,
  formGroups,
  LEAVING_REMEMBERED_MS,
  NO_STANDING,
  shownRating,
} from '@crumbtrail/ratings';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { gameNamed } from '../../platform/games';
import { Limits } from '../../platform/limits';
import { PeriodicTask } from '../../platform/periodic-task';
import { Refused } from '../../platform/refused';
import { Settings } from '../../platform/settings';
import { type HeldSeat, MatchesService } from '../matches/matches.service';
import { seatOf } from '../tables/seating';
import type { StoredTable, TableChange } from '../tables/stored-table';
import { rankedTable } from '../tables/table-setup';
import { TablesService } from '../tables/tables.service';
import { ProfileStore } from './profile.store';
import { dropFromCheck, type Dropping, QueueStore } from './queue.store';

const MATCHMAKING_INTERVAL_MS = 500;

@Injectable()
export class QueueService implements OnModuleInit, OnModuleDestroy {
  private readonly matchmaking = new PeriodicTask(MATCHMAKING_INTERVAL_MS, () => this.makeMatches());

  constructor(
    private readonly store: QueueStore,
    private readonly profiles: ProfileStore,
    private readonly tables: TablesService,
    private readonly matches: MatchesService,
    private readonly settings: Settings,
    private readonly limits: Limits,
    private readonly changes: Changes,
    private readonly wallClock: WallClock,
  ) {}

  onModuleInit(): void {
    this.matchmaking.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.matchmaking.stop();
  }

  async join(user: SessionUser, gameId: string): Promise<QueueStatus> {
    const game = gameNamed(gameId).id;
    const entry = await this.store.entryOf(user.id);
    if (entry && entry.game !== game) throw new Refused('busy', `Leave the queue for ${entry.game} first.`);
    if (entry) return this.status(user);

    const seats = await this.matches.rankedSeatsOf(user.id);
    if (seats.some(({ isPresent }) => isPresent)) throw new Refused('busy', 'Finish your ranked match first.');
    await this.refuseWhileCoolingOff(user, seats);
    const rating = (await this.profiles.ratingsOf(user.id)).get(game)?.rating ?? shownRating(NO_STANDING);
    await this.store.join(
      { userId: user.id, game, rating, joinedAt: Date.now(), tokenHash: user.tokenHash },
      seats.map(({ match }) => match.log.header.id),
    );
    const status = await this.status(user);
    if (status.game !== game) throw new Refused('busy', 'You have just joined another queue.');
    this.announce(user);
    this.matchmaking.runNow();
    return status;
  }

  /** During a ready check this declines it, and the others go back to their places at once. */
  async leave(user: Pick<User, 'id'>, why: Dropping = 'sent-away'): Promise<void> {
    // Between any two steps they may be matched, or put back in the queue by someone else who declines.
    for (let entry = await this.store.entryOf(user.id); entry; entry = await this.store.entryOf(user.id)) {
      if (entry.tableId) await this.tables.change(entry.tableId, (table) => cancelReadyCheck(table, [user.id], why));
      else await this.store.leave(user.id);
    }
    this.announce(user);
  }

  async dropSignedOut(): Promise<void> {
    for (const id of await this.store.signedOut()) await this.leave({ id }, 'declined');
  }

  async status(user: User): Promise<QueueStatus> {
    const nowhere = {
      game: null,
      tableId: null,
      since: null,
      readyBy: null,
      isReady: false,
      missedTableId: null,
      waiting: 0,
    };
    if (!user.account) return nowhere;
    const entry = await this.store.entryOf(user.id);
    if (!entry) {
      const header = (await this.matches.rankedSeatsOf(user.id)).find(({ isPresent }) => isPresent)?.match.log.header;
      if (header) return { ...nowhere, game: header.game, tableId: header.tableId, isReady: true };
      const [last] = await this.store.declinesOf(user.id);
      return { ...nowhere, missedTableId: last?.missed ? last.tableId : null };
    }
    const table = entry.tableId ? await this.tables.stored(entry.tableId) : null;
    return {
      game: entry.game,
      tableId: table?.id ?? null,
      since: entry.joinedAt,
      readyBy: table?.readyBy ?? null,
      isReady: table?.seats[seatOf(table, user.id) ?? -1]?.ready ?? false,
      missedTableId: null,
      waiting: (await this.store.lengths()).get(entry.game) ?? 0,
    };
  }

  /** How many wait for each game. */
  lengths(): Promise<Map<string, number>> {
    return this.store.lengths();
  }

  private async makeMatches(): Promise<void> {
    const checks = await this.tables.readyChecks();
    for (const { id, readyBy } of checks) {
      if (this.wallClock.since(readyBy - READY_CHECK_MS) <= READY_CHECK_MS) continue;
      await this.tables.change(id, (table) =>
        cancelReadyCheck(
          table,
          table.seats.flatMap((seat) => (seat?.userId && !seat.ready ? [seat.userId] : [])),
          'missed',
        ),
      );
    }
    const lengths = await this.store.lengths();
    if (checks.length + lengths.size > 0) await this.dropSignedOut();
    for (const game of games.filter(({ id, seats }) => (lengths.get(id) ?? 0) >= seats.min)) {
      // Times of joining are counted back from now, so that a step of the wall clock changes nobody's wait.
      const tables = await this.store.match(game.id, (waiting) =>
        formGroups(
          waiting.map(({ userId, rating, setbacks, joinedAt }) => ({
            userId,
            rating,
            setbacks,
            joinedAt: -this.wallClock.since(joinedAt),
          })),
          game.seats,
          0,
        ).map((group) =>
          rankedTable(
            game,
            group.map(({ userId }) => userId),
            this.settings.rankedClock,
            Date.now() + READY_CHECK_MS,
          ),
        ),
      );
      this.changes.announceTo(tables.flatMap(({ seats }) => seats));
      if (tables.length > 0) this.changes.announce('listings');
    }
  }

  /** A match that the user left may still be running, so its log is read as well as the results. */
  private async refuseWhileCoolingOff(user: User, unrecorded: readonly HeldSeat[]): Promise<void> {
    if (!this.limits.coolsOffLeavers) return;
    const now = Date.now();
    const leavings = await this.profiles.leavingsSince(user.id, now - LEAVING_REMEMBERED_MS);
    for (const { match, seat } of unrecorded) {
      const { attendance, attendanceTracker, header } = match.log;
      if (isLeaver(attendance.departures[seat])) leavings.set(header.id, attendanceTracker.departedAt(seat) ?? now);
    }
    const declines = (await this.store.declinesOf(user.id)).map(({ at }) => at);
    const until = Math.max(coolingOffUntil([...leavings.values()], now) ?? 0, declinerWaitsUntil(declines, now) ?? 0);
    if (until > 0)
      throw new Refused('cooling-off', `You can queue again at ${new Date(until).toISOString()}.`, { until });
  }

  private announce({ id }: Pick<User, 'id'>): void {
    this.changes.announce(`me ${id}`);
    this.changes.announce('listings');
  }
}

/** Does nothing once the cards are dealt. */
function cancelReadyCheck(table: StoredTable, dropped: readonly string[], why: Dropping): TableChange {
  if (table.matchId) return { table };
  return { table, removal: { beforehand: (manager) => dropFromCheck(manager, table.id, dropped, why) } };
}
