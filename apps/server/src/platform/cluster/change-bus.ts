import type { KafkaFeed } from '@crumbtrail/kafka';
import type { Changes, Topic } from '../changes';
import { PeriodicTask } from '../periodic-task';
import type { NodeRegistry } from './node-registry';
import type { NodeStore } from './node.store';

const RETRY_INTERVAL_MS = 1000;
const READING_INTERVAL_MS = 200;
/** While every node is on Kafka, or there is no other, no bulletin is expected. */
const CALM_READING_INTERVAL_MS = 1000;
const MAX_BATCH = 2000;

/** Carries {@link Changes} between nodes: through Kafka, or as bulletins in the database while any node is without it. */
export class ChangeBus {
  private readonly unsent = new Set<Topic>();
  private readonly lastRead: Record<string, number> = {};
  private posted = 0;
  private readAt = 0;
  private readonly sending = new PeriodicTask(RETRY_INTERVAL_MS, () => this.send());
  private readonly reading = new PeriodicTask(READING_INTERVAL_MS, () => this.read());

  constructor(
    private readonly node: string,
    private readonly changes: Changes,
    private readonly store: NodeStore,
    private readonly registry: NodeRegistry,
    private readonly feed: KafkaFeed | null,
  ) {}

  start(): void {
    this.changes.forwardTo((topic) => {
      this.unsent.add(topic);
      this.sending.runNow();
    });
    this.reading.runNow();
  }

  async stop(): Promise<void> {
    await Promise.all([this.reading.stop(), this.sending.stop()]);
    await this.send();
  }

  hear(topics: readonly string[]): void {
    for (const topic of topics) this.changes.announceHere(topic as Topic);
  }

  private get areAllOnKafka(): boolean {
    return this.feed?.isUp === true && this.registry.others.every(({ isOnKafka }) => isOnKafka);
  }

  private async send(): Promise<void> {
    while (this.unsent.size > 0) {
      const changes = [...this.unsent].slice(0, MAX_BATCH);
      for (const topic of changes) this.unsent.delete(topic);
      try {
        const hasReachedAll = (await this.feed?.sendChanges(changes)) && this.areAllOnKafka;
        if (!hasReachedAll) await this.store.post({ node: this.node, number: ++this.posted, changes });
      } catch (error) {
        for (const topic of changes) this.unsent.add(topic);
        throw error;
      }
    }
  }

  private async read(): Promise<void> {
    const isCalm = this.areAllOnKafka || this.registry.others.length === 0;
    if (isCalm && performance.now() - this.readAt < CALM_READING_INTERVAL_MS) return;
    this.readAt = performance.now();
    const bulletins = await this.store.unread(this.node, this.lastRead);
    for (const { node, number } of bulletins) this.lastRead[node] = number;
    this.hear([...new Set(bulletins.flatMap(({ changes }) => changes))]);
  }
}
