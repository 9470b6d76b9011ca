import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { games } from '@crumbtrail/catalog';
import { type Game, itemAt } from '@crumbtrail/engine';
import { FIRST_PAGE } from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DisputeStore } from '../features/moderation/dispute.store';
import { ProfileStore } from '../features/ranked/profile.store';
import { QueueStore } from '../features/ranked/queue.store';
import { logError } from '../platform/log';
import { DemoAccounts, type DemoContext } from './demo-accounts';
import { DemoLeague } from './demo-league';
import { DemoMatches } from './demo-matches';
import { DemoPair } from './demo-pair';
import { INCIDENTS } from './incidents';
import { together } from './together';

const QUEUE_INTERVAL_MS = 500;
const LEAGUE_INTERVAL_MS = 1000;
const PAUSE_MS = 3000;
/** A demo match can stall for good, as when a visitor bans one of its players. */
const LONGEST_TASK_MS = 40 * 60 * 1000;
const LEADERBOARD = { listed: 6, rounds: 12 };
const TABLE_SIZE = 4;

/** Fills a demo site by really playing on it, and keeps it lively for as long as it runs. */
@Injectable()
export class Demo implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<void>>();
  private origin = '';
  private incidentsPlayed = 0;

  constructor(
    private readonly demoMatches: DemoMatches,
    private readonly demoLeague: DemoLeague,
    private readonly demoPair: DemoPair,
    private readonly demoAccounts: DemoAccounts,
    private readonly queue: QueueStore,
    private readonly disputes: DisputeStore,
    private readonly profiles: ProfileStore,
  ) {}

  /** Returns at once. `origin` is where this server listens. */
  begin(origin: string): void {
    this.origin = origin;
    this.repeat(QUEUE_INTERVAL_MS, (context) => this.fillQueues(context));
    this.repeat(LEAGUE_INTERVAL_MS, (context) => this.demoLeague.tend(context));
    for (const game of games) this.repeat(PAUSE_MS, (context) => this.demoMatches.exhibition(game, context));
    void this.run(async (context) => {
      // Disputes come first, so that voiding one has later matches to rate again.
      await this.run((own) => this.replenishDisputes(own));
      this.repeat(PAUSE_MS, (own) => this.replenishDisputes(own));
      await this.run((own) => this.demoPair.tend(own));
      this.repeat(PAUSE_MS, (own) => this.demoPair.tend(own));
      for (const game of games) await this.fillLeaderboard(game, context);
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }

  private async fillQueues({ signal }: DemoContext): Promise<void> {
    const waiting = await this.queue.waiting();
    for (const { id } of games) {
      const queued = waiting.filter(({ ratings }) => id in ratings);
      const visitor = queued.find(
        ({ userId, ratings }) => !this.demoAccounts.includes(userId) && Object.keys(ratings)[0] === id,
      );
      if (!visitor || queued.some(({ userId }) => this.demoAccounts.includes(userId))) continue;
      const ratings = { [id]: visitor.ratings[id] ?? 0 };
      void this.run((context) =>
        this.demoMatches.joinQueueWith(ratings, Math.max(TABLE_SIZE - queued.length, 1), context),
      );
      // Gives the demo accounts time to reach the queue, so that they are not sent twice.
      await pause(QUEUE_INTERVAL_MS * 2, null, { signal });
    }
  }

  /** Two at a time, in the catalog's first game, which has windows to race in. */
  private async replenishDisputes(context: DemoContext): Promise<void> {
    const missing = INCIDENTS.length - (await this.disputes.countOpen('timing'));
    const next = (): Promise<boolean> =>
      this.demoMatches.disputedMatch(
        itemAt(games, 0),
        itemAt(INCIDENTS, this.incidentsPlayed++ % INCIDENTS.length),
        context,
      );
    await together(Array.from({ length: Math.max(0, Math.min(missing, 2)) }, next));
  }

  private async fillLeaderboard(game: Game, context: DemoContext): Promise<void> {
    for (let round = 0; round < LEADERBOARD.rounds; round++) {
      const { items } = await this.profiles.leaderboard(game.id, FIRST_PAGE, 0);
      if (items.length >= LEADERBOARD.listed) return;
      await together([
        this.demoMatches.hurriedRankedMatch(game, context),
        this.demoMatches.hurriedRankedMatch(game, context),
      ]);
    }
  }

  private repeat(intervalMs: number, task: (context: DemoContext) => Promise<void>): void {
    const { signal } = this.stopping;
    void (async () => {
      while (!signal.aborted) {
        await this.run(task);
        await pause(intervalMs, null, { signal }).catch(() => undefined);
      }
    })();
  }

  /** Never rejects: a failure is logged, and the demo goes on. */
  private run(task: (context: DemoContext) => Promise<void>): Promise<void> {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const limit = setTimeout(end, LONGEST_TASK_MS);
    setMaxListeners(0, ending.signal, this.stopping.signal);
    this.stopping.signal.addEventListener('abort', end);
    if (this.stopping.signal.aborted) end();
    const running: Promise<void> = task({ origin: this.origin, signal: ending.signal })
      .catch((error: unknown) => {
        if (!ending.signal.aborted) logError(error);
      })
      .finally(() => {
        clearTimeout(limit);
        end();
        this.stopping.signal.removeEventListener('abort', end);
        this.running.delete(running);
      });
    this.running.add(running);
    return running;
  }
}
