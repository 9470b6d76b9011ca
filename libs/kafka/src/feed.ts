import type { Commit, OutgoingCommit } from '@crumbtrail/match';
import type { KafkaMessage, Message } from 'kafkajs';
import { type Batch, Connection } from './connection';
import { FetchPace } from './fetch-pace';
import { changesMessage, commitMessage, publicMessage, readChanges, readCommit } from './messages';
import type { KafkaOptions } from './options';
import { MissingRight } from './rights';
import type { TopicKind } from './topics';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Without the right to write, a node connects and is refused at its first message, and each round is logged. */
const RETRY_WITHOUT_RIGHT_MS = 30_000;

export interface FeedListener {
  /** The messages of other matches are not parsed. */
  wantsCommitsOf(matchId: string): boolean;
  /** A commit from another node. It may repeat, and some are missed while the feed is down. */
  onCommit(commit: Commit): void;
  onChanges(changes: readonly string[]): void;
  onUp(): void;
  /** Called when the connection ends, and after each failed attempt to connect. */
  onDown(reason: unknown): void;
  onError(error: unknown): void;
  /** For a problem that the host should fix, though the feed works. Each is reported once. */
  onWarning(message: string): void;
}

/** This node's connection to Kafka. It connects in the background, and reconnects after any failure. */
export class KafkaFeed {
  private connection: Connection | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private readonly warnings = new Set<string>();
  private readonly pace = new FetchPace();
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
    void this.connectUntilEnded().then((reason) => {
      this.isOpen = false;
      if (this.isStopped) return;
      this.listener.onDown(reason);
      this.retry = setTimeout(
        () => this.start(),
        reason instanceof MissingRight ? RETRY_WITHOUT_RIGHT_MS : this.retryMs,
      );
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    });
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
    this.connection?.end(new Error('The node is stopping'));
  }

  /** True if Kafka has stored every commit. After false, it may have stored some. */
  sendCommits(outgoing: readonly OutgoingCommit[]): Promise<boolean> {
    return this.send({
      commits: outgoing.map(commitMessage),
      public: outgoing.flatMap((one) => this.publicMessagesOf(one)),
    });
  }

  sendChanges(changes: readonly string[]): Promise<boolean> {
    return this.send({ changes: [changesMessage(this.node, changes)] });
  }

  private async connectUntilEnded(): Promise<unknown> {
    try {
      const connection = (this.connection = new Connection(this.options, this.node, this.pace));
      const warnings = await connection.open((topic, message) => this.onMessage(topic, message));
      for (const message of warnings) this.warnOnce(message);
      this.isOpen = true;
      this.retryMs = FIRST_RETRY_MS;
      this.listener.onUp();
      return await connection.ended;
    } catch (error) {
      return error;
    }
  }

  private warnOnce(message: string): void {
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    this.listener.onWarning(message);
  }

  private async send(batch: Batch): Promise<boolean> {
    if (!this.isOpen || !this.connection) return false;
    return this.connection.send(batch).then(
      () => true,
      () => false,
    );
  }

  /** A commit that cannot be redacted is left out, so that it holds up no other match. */
  private publicMessagesOf(outgoing: OutgoingCommit): Message[] {
    try {
      const message = publicMessage(outgoing);
      return message ? [message] : [];
    } catch (error) {
      this.listener.onError(error);
      return [];
    }
  }

  private onMessage(topic: TopicKind, { key, value }: KafkaMessage): void {
    if (topic === 'commits' && key && !this.listener.wantsCommitsOf(key.toString())) return;
    try {
      const message = topic === 'commits' ? readCommit(value) : readChanges(value);
      if (!message) throw new Error(`Skipped a message on the ${topic} topic that is not of this site's format`);
      if (message.node === this.node) return;
      if ('changes' in message) return this.listener.onChanges(message.changes);
      this.pace.noteWantedCommit();
      this.listener.onCommit(message);
    } catch (error) {
      this.listener.onError(error);
    }
  }
}
