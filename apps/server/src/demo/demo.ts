import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { games } from '@crumbtrail/catalog';
import { type Game, itemAt } from '@crumbtrail/engine';
import { DisputeStore, ProfileStore, QueueStore } from '@crumbtrail/postgres';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { logFault } from '../log';
import { cursorFrom } from '../refused';
import { INCIDENTS } from './incidents';
import { Scenes } from './scenes';
import { type Stage, Troupe } from './troupe';

const QUEUE_INTERVAL_MS = 500;
const INTERMISSION_MS = 3000;
/** A scene can stall for good, as when a visitor bans one of its actors. */
const LONGEST_SCENE_MS = 40 * 60 * 1000;
const LADDER = { listed: 6, rounds: 12 };
const TABLE_SIZE = 4;

/** Fills a demo site by really playing on it, and keeps it lively for as long as it runs. */
@Injectable()
export class Demo implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<void>>();
  private origin = '';
  private incidentsStaged = 0;

  constructor(
    private readonly scenes: Scenes,
    private readonly troupe: Troupe,
    private readonly queue: QueueStore,
    private readonly disputes: DisputeStore,
    private readonly profiles: ProfileStore,
  ) {}

  /** Returns at once. `origin` is where this server listens. */
  begin(origin: string): void {
    this.origin = origin;
    this.repeat(QUEUE_INTERVAL_MS, (stage) => this.fillQueues(stage));
    for (const game of games) this.repeat(INTERMISSION_MS, (stage) => this.scenes.exhibition(game, stage));
    void this.run(async (stage) => {
      // Disputes come first, so that voiding one has later matches to rate again.
      await this.run((own) => this.replenishDisputes(own));
      this.repeat(INTERMISSION_MS, (own) => this.replenishDisputes(own));
      for (const game of games) await this.fillLadder(game, stage);
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }

  private async fillQueues({ signal }: Stage): Promise<void> {
    const waiting = await this.queue.waiting();
    for (const { id } of games) {
      const queued = waiting.filter(({ game }) => game === id);
      const visitor = queued.find(({ userId }) => !this.troupe.includes(userId));
      if (!visitor || queued.some(({ userId }) => this.troupe.includes(userId))) continue;
      const near = queued.filter(({ rating }) => rating === visitor.rating).length;
      void this.run((stage) => this.scenes.keepCompany(visitor, Math.max(TABLE_SIZE - near, 1), stage));
      // Time for them to reach the queue, so that they are not sent twice.
      await pause(QUEUE_INTERVAL_MS * 2, null, { signal });
    }
  }

  /** Two at a time, in the catalog's first game, which has windows to race in. */
  private async replenishDisputes(stage: Stage): Promise<void> {
    const missing = INCIDENTS.length - (await this.disputes.countOpen());
    const next = (): Promise<boolean> =>
      this.scenes.disputedMatch(itemAt(games, 0), itemAt(INCIDENTS, this.incidentsStaged++ % INCIDENTS.length), stage);
    await together(Array.from({ length: Math.max(0, Math.min(missing, 2)) }, next));
  }

  private async fillLadder(game: Game, stage: Stage): Promise<void> {
    for (let round = 0; round < LADDER.rounds; round++) {
      const { items } = await this.profiles.leaderboard(game.id, cursorFrom(undefined), 0);
      if (items.length >= LADDER.listed) return;
      await together([this.scenes.hurriedRankedMatch(game, stage), this.scenes.hurriedRankedMatch(game, stage)]);
    }
  }

  private repeat(intervalMs: number, scene: (stage: Stage) => Promise<void>): void {
    const { signal } = this.stopping;
    void (async () => {
      while (!signal.aborted) {
        await this.run(scene);
        await pause(intervalMs, null, { signal }).catch(() => undefined);
      }
    })();
  }

  /** Never rejects: a scene that fails is logged, and the demo goes on. */
  private run(scene: (stage: Stage) => Promise<void>): Promise<void> {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const limit = setTimeout(end, LONGEST_SCENE_MS);
    setMaxListeners(0, ending.signal, this.stopping.signal);
    this.stopping.signal.addEventListener('abort', end);
    if (this.stopping.signal.aborted) end();
    const running: Promise<void> = scene({ origin: this.origin, signal: ending.signal })
      .catch((error: unknown) => {
        if (!ending.signal.aborted) logFault(error);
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

/** Waits for all, even after one has failed, so that none outlives the database. */
async function together(scenes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(scenes);
  await Promise.all(scenes);
}
