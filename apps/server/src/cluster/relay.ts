import type { KafkaFeed } from '@crumbtrail/kafka';
import type { OutboxStore } from '@crumbtrail/postgres';
import { Chore } from '../chore';

const LOOKING_INTERVAL_MS = 1000;
/** Until then a commit is left to the node that made it. */
const STRANDED_AFTER_MS = 2000;
/** Well within the megabyte that a broker takes at once. */
const BATCH = 200;
const LAST_FLUSH_MS = 2000;

/** Moves commits from the outbox to Kafka. */
export class Relay {
  private readonly relaying = new Chore(LOOKING_INTERVAL_MS, async () => {
    if (await this.sendBatch()) this.nudge();
  });

  constructor(
    private readonly node: string,
    private readonly outbox: OutboxStore,
    private readonly feed: KafkaFeed,
  ) {}

  nudge(): void {
    this.relaying.nudge();
  }

  /** Sends what it can in a moment. Another node, or the next start, sends the rest. */
  async stop(): Promise<void> {
    await this.relaying.stop();
    const giveUpAt = Date.now() + LAST_FLUSH_MS;
    while ((await this.sendBatch()) && Date.now() < giveUpAt);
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
