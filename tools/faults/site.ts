import { setTimeout as sleep } from 'node:timers/promises';
import { API_ROOT } from '@crumbtrail/protocol';
import {
  type DatabaseProxy,
  startDatabaseProxy,
  startServer,
  type TestKafka,
  type TestPostgres,
  type TestServer,
} from '@crumbtrail/testkit/services';
import { clockLeadScript } from './clock-lead';
import type { Rng } from './rng';

const RETRY_MS = 150;
const ANSWER_WITHIN_MS = 3000;
/** Signing up cannot be repeated, and comes before any fault, so it may take its time. */
const SIGN_UP_WITHIN_MS = 60_000;

class TimedOut extends Error {}

export interface SiteNode {
  /** Its name in commits. */
  readonly id: string;
  readonly server: TestServer;
  /** Its only way to the database. */
  readonly proxy: DatabaseProxy;
  readonly clockLeadMs: number;
}

export interface Answer<Body> {
  readonly status: number;
  readonly body: Body;
}

/** Nodes on one database and one broker, reached as through a proxy that picks any running node. */
export class Site {
  /** Frozen nodes stay in this set, since a proxy would not know that they are frozen. */
  readonly nodes = new Set<SiteNode>();
  readonly unexpected: string[] = [];
  private readonly everyNode: SiteNode[] = [];
  private readonly proxies: DatabaseProxy[] = [];
  private giveUpAt = Infinity;

  constructor(
    readonly postgres: TestPostgres,
    readonly kafka: TestKafka | null,
    private readonly env: Readonly<Record<string, string>>,
    private readonly rng: Rng,
  ) {}

  /** Nodes must be added one at a time, since the one new name in the database is taken to be this node's. */
  async addNode(clockLeadMs: number): Promise<void> {
    const env = { ...this.env, ...(this.kafka && { KAFKA_BROKERS: this.kafka.brokers }) };
    const preload = clockLeadMs === 0 ? undefined : [clockLeadScript(clockLeadMs)];
    const proxy = await startDatabaseProxy(this.postgres);
    this.proxies.push(proxy);
    const server = await startServer({ databaseUrl: proxy.url, env, preload, isLongRunning: true });
    const [row] = await this.postgres.query<{ id: string }>('select id from nodes where id <> all($1)', [
      this.everyNode.map(({ id }) => id),
    ]);
    if (!row) throw new Error('A node started without noting its name');
    const node = { id: row.id, server, proxy, clockLeadMs };
    this.nodes.add(node);
    this.everyNode.push(node);
  }

  anyNode(rng = this.rng): SiteNode | null {
    return this.nodes.size > 0 ? rng.pick([...this.nodes]) : null;
  }

  /** Retries on random nodes until one answers with a status below 500. */
  async request<Body>(method: string, path: string, token?: string, body?: object): Promise<Answer<Body>> {
    for (;;) {
      const answer = await this.requestOnce<Body>(method, path, token, body).catch(() => null);
      if (answer && answer.status < 500) return answer;
      if (answer && answer.status !== 503) this.unexpected.push(`${method} ${path} got ${answer.status}`);
      await this.pause(RETRY_MS);
    }
  }

  /** As `request`, but a refusal fails the run. */
  async requestOrThrow<Body>(method: string, path: string, token?: string, body?: object): Promise<Body> {
    const answer = await this.request<Body>(method, path, token, body);
    if (answer.status >= 400) throw new Error(`${method} ${path} got ${JSON.stringify(answer)}`);
    return answer.body;
  }

  /** Every wait and retry comes through here, so that a site which hangs cannot hang the run. */
  async pause(ms: number): Promise<void> {
    await sleep(ms);
    if (Date.now() > this.giveUpAt) throw new TimedOut();
  }

  /** Runs the tasks together. The first to fail or run out of time is noted in `unexpected`, and stops the rest. */
  async runUntilTimeout(limitMs: number, tasks: readonly (() => Promise<void>)[]): Promise<void> {
    this.giveUpAt = Date.now() + limitMs;
    const stopAll = (error: unknown): void => {
      if (this.giveUpAt > 0)
        this.unexpected.push(error instanceof TimedOut ? 'The run was out of time' : String(error));
      this.giveUpAt = 0;
    };
    await Promise.all(tasks.map((task) => task().catch(stopAll)));
  }

  /** What every node, living or not, has written to stderr. */
  logs(): Record<string, string> {
    return Object.fromEntries(this.everyNode.map(({ id, server }) => [id, server.process.stderr]));
  }

  clockLeads(): Record<string, number> {
    return Object.fromEntries(this.everyNode.map(({ id, clockLeadMs }) => [id, clockLeadMs]));
  }

  closeProxies(): void {
    for (const proxy of this.proxies) proxy.close();
  }

  private async requestOnce<Body>(method: string, path: string, token?: string, body?: object): Promise<Answer<Body>> {
    const node = this.anyNode();
    if (!node) throw new Error('No node runs');
    const response = await fetch(node.server.origin + API_ROOT + path, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(path === '/accounts' ? SIGN_UP_WITHIN_MS : ANSWER_WITHIN_MS),
    });
    // Under Jest, `json()` makes objects of another realm, which equal none of ours.
    return { status: response.status, body: JSON.parse(await response.text()) as Body };
  }
}
