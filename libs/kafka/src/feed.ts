import type { Commit, OutgoingCommit } from '@crumbtrail/match';
import type { Message } from 'kafkajs';
import { type Batch, Connection } from './connection';
import { changesMessage, commitMessage, publicMessage, readChanges, readCommit } from './messages';
import type { KafkaOptions } from './options';
import type { TopicKind } from './topics';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

export interface FeedListener {
  /** From other nodes, perhaps more than once, and with gaps after the feed was down. */
  onCommit(commit: Commit): void;
  onChanges(changes: readonly string[]): void;
  onUp(): void;
  /** Also after each failed try to connect. */
  onDown(reason: unknown): void;
  onFault(error: unknown): void;
}

/** This node's line to Kafka. It connects in the background, and again whenever the line breaks. */
export class KafkaFeed {
  private connection: Connection | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private isOpen = false;
  private isStopped = false;

  constructor(
    private readonly options: KafkaOptions,
    private readonly node: string,
    private readonly listener: FeedListener,
  ) {}

  get isUp(): boolean {
    return this.isOpen;
  }

  start(): void {
    void this.connectUntilBroken().then((reason) => {
      this.isOpen = false;
      if (this.isStopped) return;
      this.listener.onDown(reason);
      this.retry = setTimeout(() => this.start(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    });
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
    this.connection?.end(new Error('The node is stopping'));
  }

  /** Whether Kafka now has them all. If not, it may still have some. */
  sendCommits(outgoing: readonly OutgoingCommit[]): Promise<boolean> {
    return this.send({ commits: outgoing.map(commitMessage), public: outgoing.flatMap((one) => this.forPublic(one)) });
  }

  sendChanges(changes: readonly string[]): Promise<boolean> {
    return this.send({ changes: [changesMessage(this.node, changes)] });
  }

  private async connectUntilBroken(): Promise<unknown> {
    try {
      const connection = (this.connection = new Connection(this.options, this.node));
      await connection.open((topic, value) => this.hear(topic, value));
      this.isOpen = true;
      this.retryMs = FIRST_RETRY_MS;
      this.listener.onUp();
      return await connection.ended;
    } catch (error) {
      return error;
    }
  }

  private async send(batch: Batch): Promise<boolean> {
    if (!this.isOpen || !this.connection) return false;
    return this.connection.send(batch).then(
      () => true,
      () => false,
    );
  }

  /** A commit that cannot be redacted is left out, so that it holds up no other match. */
  private forPublic(outgoing: OutgoingCommit): Message[] {
    try {
      const message = publicMessage(outgoing);
      return message ? [message] : [];
    } catch (error) {
      this.listener.onFault(error);
      return [];
    }
  }

  private hear(topic: TopicKind, value: Buffer | null): void {
    try {
      const message = topic === 'commits' ? readCommit(value) : readChanges(value);
      if (!message) throw new Error(`Skipped a message on the ${topic} topic that is not of this site's format`);
      if (message.node === this.node) return;
      if ('changes' in message) this.listener.onChanges(message.changes);
      else this.listener.onCommit(message);
    } catch (error) {
      this.listener.onFault(error);
    }
  }
}
