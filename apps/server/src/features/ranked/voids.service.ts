import { MatchHost } from '@crumbtrail/match';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import { PeriodicTask } from '../../platform/periodic-task';
import { rebuildRatings, type Sources } from './ratings-rebuild';
import { RatingsRebuildStore } from './ratings-rebuild.store';

const CHECKING_INTERVAL_MS = 2000;

/** Rebuilds ratings after voids. It finds them in the database, so a crash after a verdict loses none. */
@Injectable()
export class VoidsService implements OnModuleInit, OnModuleDestroy {
  private readonly sources: Sources;
  private readonly applying: PeriodicTask;

  constructor(
    store: RatingsRebuildStore,
    host: MatchHost,
    private readonly changes: Changes,
    cluster: Cluster,
  ) {
    this.applying = new PeriodicTask(CHECKING_INTERVAL_MS, () => this.apply(), cluster);
    this.sources = { store, host };
  }

  onModuleInit(): void {
    this.changes.watch('voids', () => this.applying.runNow());
    this.applying.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.applying.stop();
  }

  private async apply(): Promise<void> {
    for (const { game, ids } of await this.sources.store.outOfDate()) {
      await rebuildRatings(this.sources, game, 'summaries');
      for (const id of ids) this.changes.announce(`result ${id}`);
    }
  }
}
