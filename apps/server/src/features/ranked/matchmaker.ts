import { games } from '@crumbtrail/catalog';
import { WallClock } from '@crumbtrail/match';
import { READY_CHECK_MS } from '@crumbtrail/protocol';
import { formGroups } from '@crumbtrail/ratings';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import { gameNamed } from '../../platform/games';
import { PeriodicTask } from '../../platform/periodic-task';
import { Settings } from '../../platform/settings';
import { BlocksService } from '../blocks/blocks.service';
import type { StoredTable } from '../tables/stored-table';
import { rankedTable } from '../tables/table-setup';
import { TablesService } from '../tables/tables.service';
import { QueueService } from './queue.service';
import { cancelReadyCheck, type QueueNow, QueueStore } from './queue.store';

const MATCHMAKING_INTERVAL_MS = 500;

/** A background task that seats those who wait, and ends the ready checks that have run out. */
@Injectable()
export class Matchmaker implements OnModuleInit, OnModuleDestroy {
  private readonly matchmaking: PeriodicTask;

  constructor(
    private readonly store: QueueStore,
    private readonly queue: QueueService,
    private readonly tables: TablesService,
    private readonly blocks: BlocksService,
    private readonly settings: Settings,
    private readonly changes: Changes,
    private readonly wallClock: WallClock,
    cluster: Cluster,
  ) {
    this.matchmaking = new PeriodicTask(MATCHMAKING_INTERVAL_MS, () => this.makeMatches(), cluster);
  }

  onModuleInit(): void {
    this.matchmaking.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.matchmaking.stop();
  }

  private async makeMatches(): Promise<void> {
    const checks = await this.tables.readyChecks();
    for (const { id, readyBy } of checks) {
      if (this.wallClock.since(readyBy - READY_CHECK_MS) <= READY_CHECK_MS) continue;
      await this.tables.change(id, (table) => {
        const late = table.seats.flatMap((seat) => (seat?.userId && !seat.ready ? [seat.userId] : []));
        return cancelReadyCheck(table, late, 'missed');
      });
    }
    const lengths = await this.store.lengths();
    if (checks.length + lengths.size > 0) await this.queue.dropSignedOut();
    if (!games.some(({ id, seats }) => (lengths.get(id) ?? 0) >= seats.min)) return;
    const tables = await this.store.match((queue, manager) => this.tablesFor(queue, manager));
    this.changes.announceTo(tables.flatMap(({ seats }) => seats));
    if (tables.length > 0) this.changes.announce('listings');
  }

  private async tablesFor({ waiting, playing }: QueueNow, manager: EntityManager): Promise<StoredTable[]> {
    // Times of joining are counted back from now, so that a step of the wall clock changes nobody's wait.
    const queue = waiting.map(({ userId, ratings, setbacks, joinedAt }) => ({
      ...{ userId, ratings, setbacks },
      joinedAt: -this.wallClock.since(joinedAt),
    }));
    const byId = new Map(queue.map((entry) => [entry.userId, entry]));
    const apart = (await this.blocks.apartAmong([...byId.keys()], manager)).flatMap((pair) => {
      const [one, other] = pair.map((id) => byId.get(id));
      return one && other ? [[one, other] as const] : [];
    });
    return formGroups(queue, { games, now: 0, playing, apart }).map(({ game, players }) =>
      rankedTable(
        gameNamed(game),
        players.map(({ userId }) => userId),
        this.settings.rankedClock,
        Date.now() + READY_CHECK_MS,
      ),
    );
  }
}
