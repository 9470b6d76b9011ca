import { MatchHost, type MatchLog } from '@crumbtrail/match';
import { RefoldStore } from '@crumbtrail/postgres';
import type { VoidPreview } from '@crumbtrail/protocol';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../changes';
import { Chore } from '../chore';
import { rebuildRatings, Refold, resultsAfter, type Sources } from './rebuild';

const CHECKING_INTERVAL_MS = 2000;

/** Brings ratings into line with voids. It looks in the database for them, so a crash after a verdict loses none. */
@Injectable()
export class Voids implements OnModuleInit, OnModuleDestroy {
  private readonly sources: Sources;
  private readonly applying = new Chore(CHECKING_INTERVAL_MS, async () => {
    for (const game of await this.sources.store.outOfDate()) await rebuildRatings(this.sources, game, 'summaries');
  });

  constructor(
    store: RefoldStore,
    host: MatchHost,
    private readonly changes: Changes,
  ) {
    this.sources = { store, host };
  }

  onModuleInit(): void {
    this.changes.watch('voids', () => this.applying.nudge());
    this.applying.nudge();
  }

  onModuleDestroy(): Promise<void> {
    return this.applying.stop();
  }

  /** The same fold as a void would run, beside the one with the match in it. It stores nothing. */
  async preview({ header }: MatchLog): Promise<VoidPreview> {
    if (!header.ranked) return { players: [], laterMatches: 0, otherAccounts: 0 };
    const [kept, voided] = [new Refold(), new Refold()];
    for await (const { match, voided: isVoid } of resultsAfter(this.sources, header.game, 0, 'summaries')) {
      kept.enter(match, isVoid);
      voided.enter(match, isVoid || match.id === header.id);
    }
    const ratingIn = ({ standings }: Refold, userId: string | null): number =>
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
