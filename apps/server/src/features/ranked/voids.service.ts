import { MatchHost, type MatchLog } from '@crumbtrail/match';
import type { VoidPreview } from '@crumbtrail/protocol';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { PeriodicTask } from '../../platform/periodic-task';
import { RatingsRebuild, rebuildRatings, resultsAfter, type Sources } from './ratings-rebuild';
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

  /** Compares the ratings with and without the match. It stores nothing. */
  async preview({ header }: MatchLog): Promise<VoidPreview> {
    if (!header.ranked) return { players: [], laterMatches: 0, otherAccounts: 0 };
    const [kept, voided] = [new RatingsRebuild(), new RatingsRebuild()];
    for await (const result of resultsAfter(this.sources, header.game, 0, 'summaries')) {
      kept.enter(result, result.voided);
      voided.enter(result, result.voided || result.id === header.id);
    }
    const ratingIn = ({ standings }: RatingsRebuild, userId: string | null): number =>
      shownRating(standings.get(userId ?? '') ?? NO_STANDING);
    const players = header.seats.map(({ userId }) => userId);
    const differing = kept.entries.filter(
      ({ matchId, changes }, index) =>
        matchId !== header.id && JSON.stringify(changes) !== JSON.stringify(voided.entries[index]?.changes),
    );
    const others = [...kept.standings.keys()].filter(
      (id) => !players.includes(id) && ratingIn(kept, id) !== ratingIn(voided, id),
    );
    return {
      players: players.map((userId, seat) => ({
        seat,
        before: ratingIn(kept, userId),
        after: ratingIn(voided, userId),
      })),
      laterMatches: differing.length,
      otherAccounts: others.length,
    };
  }
}
