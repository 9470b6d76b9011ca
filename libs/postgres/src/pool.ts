import { Pool, type PoolClient } from 'pg';
import { markFailureToConnect } from './outage';

type Callback = (error: Error | undefined, client: PoolClient | undefined, release: (error?: Error) => void) => void;

/** pg's pool, whose failures to connect count as outages, and in whose queue a move can go first. */
export class DatabasePool extends Pool {
  /** False once a pooler has lost a prepared statement. */
  canPrepare = true;
  /** True once it is known that no pooler stands between the pool and the database. */
  isDirect = false;
  /** pg's own list of those who wait. Its version is pinned, and a test checks the order. */
  declare private readonly _pendingQueue: object[];
  /** The waiters that {@link connectSoon} does not overtake. */
  private readonly urgent = new WeakSet<object>();

  override connect(): Promise<PoolClient>;
  override connect(callback: Callback): void;
  override connect(callback?: Callback): Promise<PoolClient> | undefined {
    if (!callback)
      return super.connect().catch((error: unknown) => Promise.reject(markFailureToConnect(error as Error)));
    super.connect((error, client, release) => callback(error && markFailureToConnect(error), client, release));
    return undefined;
  }

  /** For one caller at a time, so that the others still get every second turn. */
  connectFirst(): Promise<PoolClient> {
    return this.connectAt(0);
  }

  /** For any number of callers. Each lets one of the ordinary waiters go before it, so that they cannot starve those. */
  connectSoon(): Promise<PoolClient> {
    const place = this._pendingQueue.findLastIndex((waiter) => this.urgent.has(waiter)) + 2;
    return this.connectAt(Math.min(place, this._pendingQueue.length));
  }

  private connectAt(place: number): Promise<PoolClient> {
    const others = this._pendingQueue.length;
    const client = this.connect();
    for (const own of this._pendingQueue.splice(others)) {
      this.urgent.add(own);
      this._pendingQueue.splice(place, 0, own);
    }
    return client;
  }
}
