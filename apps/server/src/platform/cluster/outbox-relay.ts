import type { KafkaFeed } from '@crumbtrail/kafka';
import type { OutboxBatch, OutboxStore } from '@crumbtrail/postgres';
import { PeriodicTask } from '../periodic-task';

const LOOKING_INTERVAL_MS = 1000;
/** Until it is this old, a commit is left to the node that made it. */
const STRANDED_AFTER_MS = 2000;
/** Well within the megabyte that a broker takes at once. */
const BATCH = 200;
const LAST_FLUSH_MS = 2000;
/** About 6 MB. A smaller outbox would rewrite each live match's row more often. */
const OUTBOX_ROWS = 50_000;

/** Moves commits from the outbox to Kafka, and keeps the outbox bounded while Kafka is down. */
export class OutboxRelay {
  private readonly relaying = new PeriodicTask(LOOKING_INTERVAL_MS, async () => {
    if (await this.sendDue()) this.runNow();
  });
  private readonly catchingUp: PeriodicTask;
  private readonly trimming: PeriodicTask;

  constructor(
    private readonly cluster: { readonly node: string; readonly isOnDuty: boolean },
    private readonly outbox: OutboxStore,
    private readonly feed: Pick<KafkaFeed, 'isUp' | 'sendCommits'>,
    private readonly outboxRows = OUTBOX_ROWS,
  ) {
    this.catchingUp = new PeriodicTask(LOOKING_INTERVAL_MS, () => this.catchUp(), cluster);
    this.trimming = new PeriodicTask(LOOKING_INTERVAL_MS, () => this.trim(), cluster);
  }

  start(): void {
    for (const task of [this.relaying, this.catchingUp, this.trimming]) task.runNow();
  }

  runNow(): void {
    this.relaying.runNow();
  }

  /** Sends what it can in a moment. Another node, or the next start, sends the rest. */
  async stop(): Promise<void> {
    await Promise.all([this.relaying.stop(), this.catchingUp.stop(), this.trimming.stop()]);
    const giveUpAt = performance.now() + LAST_FLUSH_MS;
    while ((await this.sendDue()) && performance.now() < giveUpAt);
  }

  private async catchUp(): Promise<void> {
    if (this.feed.isUp && (await this.send(await this.outbox.setAsideCommits(BATCH))) > 0) this.catchingUp.runNow();
  }

  private async trim(): Promise<void> {
    if (await this.outbox.setAside(this.outboxRows)) this.trimming.runNow();
  }

  /** Whether there may be more. */
  private async sendDue(): Promise<boolean> {
    if (!this.feed.isUp) return false;
    return (await this.send(await this.outbox.due(this.cluster.node, Date.now() - STRANDED_AFTER_MS, BATCH))) === BATCH;
  }

  /** Returns how many commits Kafka took. */
  private async send(batch: OutboxBatch): Promise<number> {
    if (batch.commits.length === 0 || !(await this.feed.sendCommits(batch.commits))) return 0;
    await batch.markSent();
    return batch.commits.length;
  }
}
