import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { SearchPool } from '../bots/search-pool';
import { Cluster } from '../cluster/cluster';
import { Limits } from '../limits';
import { errorCount } from '../log';
import { CountLimit, Rate } from '../rate-limit';
import { Settings } from '../settings';
import { DatabaseProbe } from './database-probe';
import { withTimeout } from './with-timeout';

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
/** Making a report blocks the node for tens of milliseconds, so moves get this long between two. */
const REST_MS = 200;

/** This node's figures, for Prometheus. No label holds an id, a name or anything else that a visitor chose. */
@Injectable()
export class Metrics {
  private readonly registry = new Registry();
  private making: Promise<string> | null = null;
  private restingUntil = 0;
  readonly contentType = this.registry.contentType;

  readonly requests = new Histogram({
    ...this.named('http_request_duration_seconds', 'Time to answer a request.'),
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
  });
  readonly socketCommands = new Histogram({
    ...this.named('socket_command_duration_seconds', 'Time to answer a command that came by socket.'),
    labelNames: ['outcome'],
    buckets: SECONDS,
  });
  readonly frames = new Counter(this.named('socket_frames_total', 'Frames received.'));
  readonly sockets = new Gauge(this.named('sockets', 'Open sockets.'));
  readonly droppedSockets = new Counter({
    ...this.named('sockets_dropped_total', 'Sockets that this node cut off.'),
    labelNames: ['reason'],
  });

  private readonly limited = new Counter({
    ...this.named('limited_total', 'Refusals by a limit on a rate or on sockets.'),
    labelNames: ['limit'],
  });
  private readonly searches = new Counter({
    ...this.named('bot_searches_total', 'Decisions that hard bots asked a search for.'),
    labelNames: ['outcome'],
  });
  private readonly faults = new Counter(this.named('faults_total', 'Faults that were logged.'));
  private readonly draining = new Gauge(this.named('draining', '1 once this node has been told to stop.'));
  private readonly databaseUp = new Gauge(this.named('database_up', '1 if the database takes writes.'));
  private readonly feedUp = new Gauge(this.named('feed_up', '1 if the feed between nodes works.'));
  private readonly backlog = new Gauge(this.named('outbox_backlog', 'Rows waiting to be sent to Kafka.'));
  private readonly nodes = new Gauge(this.named('nodes', 'Nodes that serve the site.'));

  constructor(
    settings: Settings,
    private readonly limits: Limits,
    private readonly cluster: Cluster,
    private readonly database: DatabaseProbe,
    private readonly searchPool: SearchPool,
  ) {
    // These keep a timer running, which is waste if nobody can read them.
    if (settings.metricsToken !== null) collectDefaultMetrics({ register: this.registry });
  }

  /** It works without the database, and then gives NaN for what only the database knows. */
  report(): Promise<string> {
    // Scrapes that overlap share one report.
    return (this.making ??= this.makeReport().finally(() => {
      this.making = null;
      this.restingUntil = performance.now() + REST_MS;
    }));
  }

  private async makeReport(): Promise<string> {
    await sleep(Math.max(0, this.restingUntil - performance.now()));
    const [isUp, status] = await Promise.all([this.database.isUp(), withTimeout(this.cluster.status())]);
    this.databaseUp.set(Number(isUp));
    this.draining.set(Number(this.cluster.isDraining));
    this.feedUp.set(status ? Number(status.isFeedUp) : NaN);
    this.backlog.set(status?.outboxBacklog ?? NaN);
    this.nodes.set(status?.nodes.length ?? NaN);
    this.faults.reset();
    this.faults.inc(errorCount());
    this.searches.reset();
    for (const [outcome, count] of Object.entries(this.searchPool.outcomes)) this.searches.inc({ outcome }, count);
    this.limited.reset();
    for (const [name, limit] of Object.entries(this.limits))
      if (limit instanceof Rate || limit instanceof CountLimit) this.limited.inc({ limit: name }, limit.refusals);
    return this.registry.metrics();
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `crumbtrail_${name}`, help, registers: [this.registry] };
  }
}
