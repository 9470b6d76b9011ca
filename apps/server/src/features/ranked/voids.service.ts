import { MatchHost } from '@crumbtrail/match';

import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { PeriodicTask } from '../../platform/periodic-task';
import { rebuildRatings, type Sources } from './ratings-rebuild';
import { RatingsRebuildStore } from './ratings-rebuild.store';

const CHECKING_INTERVAL_MS = 2000;

/** Rebuilds ratings after voids. It finds them in the database, so a crash after a verdict loses none. */
@Injectable()
export class VoidsService implements OnModuleInit, OnModuleDestroy {
  private readonly sources: Sources;
  private readonly applying = new PeriodicTask(CHECKING_INTERVAL_MS, async () => {
    for (const { game, ids } of await this.sources.store.outOfDate()) {
      await rebuildRatings(this.sources, game, 'summaries');
      for (const id of ids) this.changes.announce(`result ${id}`);
    }
  });

  constructor(
    store: RatingsRebuildStore,
    host: MatchHost,
    private readonly changes: Changes,
  ) {
    this.sources = { store, host };
  }

  onModuleInit(): void {
    this.changes.watch('voids', () => this.applying.runNow());
    this.applying.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.applying.stop();
  }
}
