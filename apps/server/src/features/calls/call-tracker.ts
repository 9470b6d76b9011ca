import { isDeepStrictEqual } from 'node:util';
import { distinct } from '@crumbtrail/engine';
import { Injectable } from '@nestjs/common';
import { Limits } from '../../platform/limits';
import { QueueService } from '../ranked/queue.service';
import { Removal } from '../webhook/lifetimes';
import { WebhookService } from '../webhook/webhook.service';
import { callChanges } from './call-changes';
import { type Call, type CallChanges, CallStore } from './call.store';

/** A table stays listed for hours after its people have closed their pages, but nobody should be called to it. */
const DESERTED_AFTER_MS = 10 * 60 * 1000;
const NO_CHANGES: CallChanges = { open: [], reopen: [], close: [], switchGame: [] };

/** Opens a call for each public gathering, and follows it to its end. It only watches, so play never waits for it. */
@Injectable()
export class CallTracker {
  private readonly removal = new Removal((...before) => this.store.remove(...before));

  constructor(
    private readonly store: CallStore,
    private readonly queue: QueueService,
    private readonly webhook: WebhookService,
    private readonly limits: Limits,
  ) {}

  async track(): Promise<void> {
    const now = Date.now();
    const before = await this.store.all();
    // The reads follow a player's own path, from the queue to the deal, so that nobody slips between two of them.
    const wanted = (await this.queue.waiting()).flatMap(({ games }) => games);
    const games = distinct([...wanted, ...(await this.store.gamesInReadyCheck())]);
    const queues = games.map((game) => ({ game, tableId: null, userId: null }));
    const tables = await this.store.gatheringTables(now - DESERTED_AFTER_MS);
    const gatherings = [...queues, ...tables];
    // A deal or another node may have changed the calls meanwhile. They would then be newer than the gatherings.
    const decide = (calls: Call[]): CallChanges =>
      isDeepStrictEqual(calls, before) ? callChanges(calls, gatherings, this.limits.newCalls, now) : NO_CHANGES;
    if (gatherings.length > 0 || before.some(({ closedAt }) => closedAt === null)) await this.store.track(now, decide);

    await this.removal.runIfDue(now, this.webhook.isUpToDate);
  }
}
