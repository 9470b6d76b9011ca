import { distinct } from '@crumbtrail/engine';
import { Injectable } from '@nestjs/common';
import { Limits } from '../../platform/limits';
import { QueueService } from '../ranked/queue.service';
import { Removal } from '../webhook/lifetimes';
import { WebhookService } from '../webhook/webhook.service';
import { callChanges } from './call-changes';
import { CallStore } from './call.store';

/** A table stays listed for hours after its people have closed their pages, but nobody should be called to it. */
const DESERTED_AFTER_MS = 10 * 60 * 1000;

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
    // The reads follow a player's own path, from the queue to the deal, so that nobody slips between two of them.
    const now = Date.now();
    const wanted = (await this.queue.waiting()).flatMap(({ games }) => games);
    const games = distinct([...wanted, ...(await this.store.gamesInReadyCheck())]);
    const queues = games.map((game) => ({ game, tableId: null, userId: null }));
    const tables = await this.store.gatheringTables(now - DESERTED_AFTER_MS);
    const gatherings = [...queues, ...tables];
    if (gatherings.length > 0 || (await this.store.isAnyOpen()))
      await this.store.track(now, (calls) => callChanges(calls, gatherings, this.limits.newCalls, now));

    await this.removal.runIfDue(now, this.webhook.isUpToDate);
  }
}
