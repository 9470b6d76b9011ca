import type { KafkaFeed } from '@crumbtrail/kafka';
import type { OutboxStore } from '@crumbtrail/postgres';
import { PeriodicTask } from '../periodic-task';

const LOOKING_INTERVAL_MS = 1000;
/** Until it is this old, a commit is left to the node that made it. */
const STRANDED_AFTER_MS = 2000;
/** Well within the megabyte that a broker takes at once. */
const BATCH = 200;
const LAST_FLUSH_MS = 2000;

/** Moves commits from the outbox to Kafka. */
export class OutboxRelay {
  private readonly relaying = new PeriodicTask(LOOKING_INTERVAL_MS, async () => {
    if (await this.sendBatch()) this.runNow();
  });

  constructor(
    private readonly node: string,
    private readonly outbox: OutboxStore,
    private readonly feed: KafkaFeed,
  ) {}

  runNow(): void {
    this.relaying.runNow();
  }

  /** Sends what it can in a moment. Another node, or the next start, sends the rest. */
  async stop(): Promise<void> {
    await this.relaying.stop();
    const giveUpAt = performance.now() + LAST_FLUSH_MS;
    while ((await this.sendBatch()) && performance.now() < giveUpAt);
  }

  /** Whether there may be more. */
  private async sendBatch(): Promise<boolean> {
    if (!this.feed.isUp) return false;
    const entries = await this.outbox.due(this.node, Date.now() - STRANDED_AFTER_MS, BATCH);
    if (entries.length === 0 || !(await this.feed.sendCommits(entries))) return false;
    await this.outbox.remove(entries);
    return entries.length === BATCH;
  }
}
