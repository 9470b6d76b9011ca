import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kafka, type KafkaMessage, logLevel, type Message, Partitioners, type Producer } from 'kafkajs';
import type { FetchPace } from './fetch-pace';
import { patchIdleTimer } from './idle-timer';
import type { KafkaOptions } from './options';
import { MissingRight, withMissingRight } from './rights';
import { Sockets } from './sockets';
import { ensureTopics, type TopicKind, topicName } from './topics';

const CONNECT_TIMEOUT_MS = 3000;
const REQUEST_TIMEOUT_MS = 5000;
const OPEN_TIMEOUT_MS = 30_000;
const SEND_TIMEOUT_MS = 3000;
/** The longest that a fetch waits. A message ends the wait at once. */
const LONG_POLL_MS = 500;
const ALL_REPLICAS = -1;

export type Batch = Partial<Record<TopicKind, Message[]>>;

/**
 * A producer and a consumer, which are both discarded at the first failure, since kafkajs's own
 * recovery can stop for good or skip messages without saying so.
 */
export class Connection {
  /** Resolves with the reason when the connection ends. */
  readonly ended: Promise<unknown>;
  private resolveEnded: (reason: unknown) => void = () => undefined;
  private readonly waiting = new Set<(reason: unknown) => void>();
  private readonly sockets = new Sockets();
  private readonly kafka: Kafka;
  private readonly producer: Producer;

  constructor(
    private readonly options: KafkaOptions,
    private readonly node: string,
    private readonly pace: FetchPace,
  ) {
    patchIdleTimer();
    this.ended = new Promise((resolve) => (this.resolveEnded = resolve));
    this.kafka = new Kafka({
      clientId: `${options.prefix}.${node}`,
      brokers: [...options.brokers],
      ssl: options.tls ?? undefined,
      sasl: options.sasl ?? undefined,
      socketFactory: this.sockets.factory,
      connectionTimeout: CONNECT_TIMEOUT_MS,
      requestTimeout: REQUEST_TIMEOUT_MS,
      // Enough to try every broker.
      retry: { retries: options.brokers.length, initialRetryTime: 50, maxRetryTime: 100 },
      // Nothing is printed. kafkajs reports a denied consumer group only to its logger.
      logLevel: logLevel.ERROR,
      logCreator:
        () =>
        ({ log }) => {
          if (String(log['error']).includes('Not authorized to access group'))
            this.end(new MissingRight('Read', `the groups whose names begin with "${options.prefix}."`));
        },
    });
    // Not idempotent: the outbox repeats messages anyway, and after a failure kafkajs reuses sequence numbers, which loses some.
    this.producer = this.kafka.producer({
      createPartitioner: Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
    });
  }

  /** Resolves, with any warnings for the host, once every later message will be consumed. `onMessage` must not throw. */
  open(onMessage: (topic: TopicKind, message: KafkaMessage) => void): Promise<string[]> {
    return this.withTimeout(OPEN_TIMEOUT_MS, async () => {
      const admin = this.kafka.admin();
      await admin.connect();
      const warnings = await ensureTopics(admin, this.options.prefix);
      await admin.disconnect();
      await this.producer.connect();
      await this.listen(onMessage);
      return warnings;
    });
  }

  send(batch: Batch): Promise<void> {
    const topicMessages = Object.entries(batch)
      .filter(([, messages]) => messages.length > 0)
      .map(([kind, messages]) => ({ topic: topicName(this.options.prefix, kind as TopicKind), messages }));
    return this.withTimeout(SEND_TIMEOUT_MS, async () => {
      await this.producer.sendBatch({ topicMessages, acks: ALL_REPLICAS }).catch((error: unknown) => {
        const topics = topicMessages.map(({ topic }) => topic);
        throw withMissingRight(error, 'Write', topics);
      });
    });
  }

  end(reason: unknown): void {
    this.resolveEnded(reason);
    for (const fail of this.waiting) fail(reason);
    this.sockets.destroyAll();
  }

  private async listen(onMessage: (topic: TopicKind, message: KafkaMessage) => void): Promise<void> {
    const { prefix } = this.options;
    const commits = topicName(prefix, 'commits');
    const topics = [commits, topicName(prefix, 'changes')];
    // A group of its own, so that it consumes every partition and never waits for a dead member. It stores no offsets.
    const consumer = this.kafka.consumer({
      groupId: `${prefix}.${this.node}.${randomUUID()}`,
      maxWaitTimeInMs: LONG_POLL_MS,
      allowAutoTopicCreation: false,
      retry: { restartOnFailure: () => Promise.resolve(false) },
    });
    const { CRASH, FETCH, GROUP_JOIN, REQUEST_TIMEOUT } = consumer.events;
    let joins = 0;
    consumer.on(FETCH, () => this.pace.noteFetch());
    consumer.on(CRASH, ({ payload }) => this.end(explainCrash(payload.error, topics)));
    consumer.on(REQUEST_TIMEOUT, () => this.end(new Error('A broker has stopped answering')));
    consumer.on(GROUP_JOIN, () => {
      if (++joins > 1) this.end(new Error('The consumer lost its place'));
    });
    // A new group's starting offsets are set by its first fetch, which comes after `run` has resolved.
    const fetched = new Promise((resolve) => consumer.on(FETCH, resolve));
    await consumer.connect();
    await consumer.subscribe({ topics });
    await consumer.run({
      autoCommit: false,
      eachBatch: async ({ batch }) => {
        for (const message of batch.messages) onMessage(batch.topic === commits ? 'commits' : 'changes', message);
        const { waitMs } = this.pace;
        if (batch.topic === commits && waitMs > 0) await sleep(waitMs);
      },
    });
    await fetched;
  }

  /** Work that fails or takes too long ends the connection, and the connection's end fails the work. */
  private async withTimeout<Result>(limitMs: number, work: () => Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => this.end(new Error(`No answer within ${limitMs} ms`)), limitMs);
    let fail: (reason: unknown) => void = () => undefined;
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.waiting.add((fail = reject));
        work().then(resolve, (error: unknown) => this.end(error));
      });
    } finally {
      clearTimeout(timer);
      this.waiting.delete(fail);
    }
  }
}

function explainCrash(error: Error, topics: readonly string[]): unknown {
  if (error.message.includes('compression not implemented'))
    return new Error(`${error.message}. Set compression.type=producer on the topics ${topics.join(' and ')}`);
  return withMissingRight(error, 'Read', topics);
}
