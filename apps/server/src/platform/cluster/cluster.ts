import type { FeedListener, KafkaFeed } from '@crumbtrail/kafka';
import type { Commit, NodeTrouble } from '@crumbtrail/match';
import { type Database, OutboxStore } from '@crumbtrail/postgres';
import type { Operations } from '@crumbtrail/protocol';
import { Changes } from '../changes';
import { messageOf } from '../command-errors';
import { newId } from '../ids';
import { log, logError, logWarning } from '../log';
import { PeriodicTask } from '../periodic-task';
import { ChangeBus } from './change-bus';
import { NodeRegistry, type SharedAudience } from './node-registry';
import { NodeStore } from './node.store';
import { OutboxRelay } from './outbox-relay';

const HEARTBEAT_MS = 1000;
/** Long enough for every node to have learnt whether changes now go through Kafka or the database. */
const RESYNC_DELAY_MS = 2500;
const QUIET_BETWEEN_KAFKA_REPORTS_MS = 60_000;

export interface ClusterSetup {
  readonly database: Database;
  /** False for the embedded database, which no other node can open. */
  readonly isShared: boolean;
  /** Null without Kafka. */
  readonly makeFeed: ((node: string, listener: FeedListener) => KafkaFeed) | null;
}

/** Takes other nodes' commits, of the matches that it wants. */
interface CommitFollower {
  wants(matchId: string): boolean;
  take(commit: Commit): void;
}

/** This node's links to the others: heartbeats, change notices and the feed of commits. */
export class Cluster {
  /** This process's name, new at each start. */
  readonly node = newId();
  readonly changes = new Changes();
  private readonly feed: KafkaFeed | null;
  private readonly outbox: OutboxStore;
  private readonly relay: OutboxRelay | null;
  private readonly registry: NodeRegistry;
  private readonly changeBus: ChangeBus;
  private readonly heartbeat = new PeriodicTask(HEARTBEAT_MS, () => this.beat());
  private readonly drainTasks: (() => Promise<void>)[] = [];
  private follower: CommitFollower | null = null;
  private hasBegunDraining = false;
  /** The last count, which stands while the database is down. */
  private outboxBacklog = 0;
  /** When change notices may last have been missed. Null once the watchers have read again. */
  private missedChangesAt: number | null = null;
  private beatAt = performance.now();
  private kafkaDownReportedAt: number | null = null;

  constructor(private readonly setup: ClusterSetup) {
    const { database, makeFeed } = setup;
    const store = new NodeStore(database);
    this.feed = makeFeed?.(this.node, this.feedListener()) ?? null;
    database.hasOutbox = this.feed !== null;
    this.outbox = new OutboxStore(database);
    this.relay = this.feed && new OutboxRelay(this, this.outbox, this.feed);
    this.registry = new NodeRegistry(this.node, store);
    this.changeBus = new ChangeBus(this.node, this.changes, store, this.registry, this.feed);
  }

  get isDraining(): boolean {
    return this.hasBegunDraining;
  }

  /** This node, and the others that were alive at its last heartbeat. */
  get liveNodes(): string[] {
    return [this.node, ...this.registry.others.map(({ node }) => node)];
  }

  /** Whether this node looks for the site's background work on behalf of all. Locks, and not this, keep that work safe. */
  get isOnDuty(): boolean {
    return this.registry.isOnDuty;
  }

  /** When this node started, or last found another late or gone, by `performance.now()`. */
  get lastNodeLossAt(): number {
    return this.registry.lastLossAt;
  }

  get lastNodeTroubleAt(): NodeTrouble {
    return this.registry.lastTroubleAt;
  }

  /** Waits for nothing, since a node serves without Kafka. */
  join(): void {
    this.feed?.start();
    this.relay?.start();
    if (!this.setup.isShared) return;
    this.heartbeat.runNow();
    this.changeBus.start();
  }

  followCommits(follower: CommitFollower): void {
    this.follower = follower;
  }

  /** Call it after this node has put a commit in the outbox. */
  noteCommit(): void {
    this.relay?.runNow();
  }

  shareAudience(audience: SharedAudience): void {
    this.registry.share(audience);
  }

  /** The task runs when the node is told to stop, while routes, sockets and the database still work. */
  onDrain(task: () => Promise<void>): void {
    this.drainTasks.push(task);
  }

  async drain(): Promise<void> {
    this.hasBegunDraining = true;
    await Promise.all(this.drainTasks.map((task) => task().catch(logError)));
  }

  /** Flushes the outbox and the change notices, and removes this node's heartbeat. */
  async leave(): Promise<void> {
    await Promise.all([
      this.relay?.stop().catch(logError),
      this.changeBus.stop().catch(logError),
      this.heartbeat.stop(),
    ]);
    this.feed?.stop();
    if (this.setup.isShared) await this.registry.leave().catch(logError);
  }

  async status(): Promise<Omit<Operations, 'now' | 'database'>> {
    const { node, feed, registry } = this;
    if (feed) this.outboxBacklog = await this.outbox.backlog().catch(() => this.outboxBacklog);
    const nodes = [{ node, startedAt: registry.startedAt, seenAt: Date.now() }, ...registry.others]
      .map(({ node: id, startedAt, seenAt }) => ({ id, startedAt, seenAt }))
      .sort((a, b) => a.startedAt - b.startedAt);
    const { outboxBacklog } = this;
    return { node, feed: feed ? 'kafka' : 'in-process', isFeedUp: feed?.isUp ?? true, outboxBacklog, nodes };
  }

  /** Change notices are never resent, so after anything that may have lost some, every watcher reads its topic again. */
  private async beat(): Promise<void> {
    const hasAnyGone = await this.registry.beat(this.feed?.isUp ?? false);
    const now = performance.now();
    const wasCutOff = now - this.beatAt > RESYNC_DELAY_MS || this.setup.database.lastOutageAt >= this.beatAt;
    this.beatAt = now;
    if (hasAnyGone || (wasCutOff && this.registry.others.length > 0)) this.missedChangesAt = now;
    if (this.missedChangesAt === null || now - this.missedChangesAt < RESYNC_DELAY_MS) return;
    this.missedChangesAt = null;
    this.changes.announceAllHere();
  }

  private noteFeedChange(): void {
    if (!this.setup.isShared) return;
    this.missedChangesAt = performance.now();
    this.heartbeat.runNow();
  }

  private feedListener(): FeedListener {
    return {
      wantsCommitsOf: (matchId) => this.follower?.wants(matchId) ?? false,
      onCommit: (commit) => this.follower?.take(commit),
      onChanges: (changes) => this.changeBus.hear(changes),
      onError: logError,
      onWarning: logWarning,
      onUp: () => {
        log('Connected to Kafka.');
        this.kafkaDownReportedAt = null;
        this.noteFeedChange();
        this.relay?.runNow();
      },
      onDown: (reason) => {
        const reportedAt = this.kafkaDownReportedAt;
        if (reportedAt === null) this.noteFeedChange();
        else if (performance.now() - reportedAt < QUIET_BETWEEN_KAFKA_REPORTS_MS) return;
        this.kafkaDownReportedAt = performance.now();
        logWarning(`Kafka is out of reach, so play goes on through the database: ${messageOf(reason)}`);
      },
    };
  }
}
