import type { FeedListener, KafkaFeed } from '@crumbtrail/kafka';
import type { Commit } from '@crumbtrail/match';
import { type Database, NodeStore, OutboxStore } from '@crumbtrail/postgres';
import { Changes } from '../changes';
import { Chore } from '../chore';
import { messageOf } from '../cli/errors';
import { newId } from '../ids';
import { log, logFault, logWarning } from '../log';
import { News } from './news';
import { Relay } from './relay';
import { Roster, type SharedAudience } from './roster';

const HEARTBEAT_MS = 1000;
/** Long enough for every node to have learnt which way news must now go. */
const SETTLING_MS = 2500;
const QUIET_BETWEEN_KAFKA_REPORTS_MS = 60_000;

export interface ClusterStatus {
  readonly node: string;
  readonly feed: 'in-process' | 'kafka';
  readonly isFeedUp: boolean;
  /** As last counted, while the database is away. */
  readonly outboxBacklog: number;
  readonly nodes: readonly { readonly id: string; readonly startedAt: number; readonly seenAt: number }[];
}

export interface ClusterSetup {
  readonly database: Database;
  /** False for the embedded database, which no other node can open. */
  readonly isShared: boolean;
  /** Null without Kafka. */
  readonly makeFeed: ((node: string, listener: FeedListener) => KafkaFeed) | null;
}

/** This node's place among those that serve the site. */
export class Cluster {
  /** This process's name, new at each start. */
  readonly node = newId();
  readonly changes = new Changes();
  private readonly feed: KafkaFeed | null;
  private readonly outbox: OutboxStore;
  private readonly relay: Relay | null;
  private readonly roster: Roster;
  private readonly news: News;
  private readonly heartbeat = new Chore(HEARTBEAT_MS, () => this.beat());
  private readonly drainTasks: (() => Promise<void>)[] = [];
  private takeCommit: (commit: Commit) => void = () => undefined;
  private hasBegunDraining = false;
  private outboxBacklog = 0;
  /** When news may last have been missed; null once that has been made good. */
  private doubtedAt: number | null = null;
  private beatAt = Date.now();
  private kafkaDownReportedAt: number | null = null;

  constructor(private readonly setup: ClusterSetup) {
    const { database, makeFeed } = setup;
    const store = new NodeStore(database);
    this.feed = makeFeed?.(this.node, this.feedListener()) ?? null;
    database.hasOutbox = this.feed !== null;
    this.outbox = new OutboxStore(database);
    this.relay = this.feed && new Relay(this.node, this.outbox, this.feed);
    this.roster = new Roster(this.node, store);
    this.news = new News(this.node, this.changes, store, this.roster, this.feed);
  }

  get isDraining(): boolean {
    return this.hasBegunDraining;
  }

  /** Waits for nothing, since a node serves without Kafka. */
  join(): void {
    this.feed?.start();
    if (!this.setup.isShared) return;
    this.heartbeat.nudge();
    this.news.start();
  }

  /** For the commits of other nodes. */
  onCommit(take: (commit: Commit) => void): void {
    this.takeCommit = take;
  }

  /** This node has put something in the outbox. */
  noteCommit(): void {
    this.relay?.nudge();
  }

  shareAudience(audience: SharedAudience): void {
    this.roster.share(audience);
  }

  /** The task runs when the node is told to stop, while routes, sockets and the database still work. */
  onDrain(task: () => Promise<void>): void {
    this.drainTasks.push(task);
  }

  async drain(): Promise<void> {
    this.hasBegunDraining = true;
    await Promise.all(this.drainTasks.map((task) => task().catch(logFault)));
  }

  /** Passes on all that this node has done, once it does no more. */
  async leave(): Promise<void> {
    await Promise.all([this.relay?.stop().catch(logFault), this.news.stop().catch(logFault), this.heartbeat.stop()]);
    this.feed?.stop();
    if (this.setup.isShared) await this.roster.leave().catch(logFault);
  }

  async status(): Promise<ClusterStatus> {
    const { node, feed, roster } = this;
    if (feed) this.outboxBacklog = await this.outbox.backlog().catch(() => this.outboxBacklog);
    const nodes = [{ node, startedAt: roster.startedAt, seenAt: Date.now() }, ...roster.others]
      .map(({ node: id, startedAt, seenAt }) => ({ id, startedAt, seenAt }))
      .sort((a, b) => a.startedAt - b.startedAt);
    const { outboxBacklog } = this;
    return { node, feed: feed ? 'kafka' : 'in-process', isFeedUp: feed?.isUp ?? true, outboxBacklog, nodes };
  }

  /** News is never sent twice. So after anything that may have lost some, every watcher reads its subject again. */
  private async beat(): Promise<void> {
    const hasAnyGone = await this.roster.beat(this.feed?.isUp ?? false);
    const now = Date.now();
    const wasCutOff = now - this.beatAt > SETTLING_MS || this.setup.database.lastOutageAt >= this.beatAt;
    this.beatAt = now;
    if (hasAnyGone || (wasCutOff && this.roster.others.length > 0)) this.doubtedAt = now;
    if (this.doubtedAt === null || now - this.doubtedAt < SETTLING_MS) return;
    this.doubtedAt = null;
    this.changes.announceAllHere();
  }

  private noteFeedChange(): void {
    if (!this.setup.isShared) return;
    this.doubtedAt = Date.now();
    this.heartbeat.nudge();
  }

  private feedListener(): FeedListener {
    return {
      onCommit: (commit) => this.takeCommit(commit),
      onChanges: (changes) => this.news.hear(changes),
      onFault: logFault,
      onUp: () => {
        log('Connected to Kafka.');
        this.kafkaDownReportedAt = null;
        this.noteFeedChange();
        this.relay?.nudge();
      },
      onDown: (reason) => {
        const reportedAt = this.kafkaDownReportedAt;
        if (reportedAt === null) this.noteFeedChange();
        else if (Date.now() - reportedAt < QUIET_BETWEEN_KAFKA_REPORTS_MS) return;
        this.kafkaDownReportedAt = Date.now();
        logWarning(`Kafka is out of reach, so play goes on through the database: ${messageOf(reason)}`);
      },
    };
  }
}
