import { connect } from 'node:net';
import type { Client, ClientBase, QueryConfig } from 'pg';
import { isOutage, QUERY_TIMED_OUT } from './outage';

/** A transaction whose client has gone silent would otherwise keep its locks until TCP gives up, hours later. */
const BEGIN = 'START TRANSACTION; SET LOCAL idle_in_transaction_session_timeout = 20000';
const CANCEL_REQUEST_CODE = 80_877_102;
const CANCEL_TIMEOUT_MS = 2000;
/** A node asks several times a second, so one slow query is never a silence this long. */
const SILENCE_MS = 1000;

/** What pg's types leave out: whether it is idle, and the key with which the server lets its query be cancelled. */
type Connection = Client & { readonly processID: number; readonly secretKey: number; readonly readyForQuery: boolean };
type Query = (statement: string | QueryConfig, ...rest: unknown[]) => unknown;

/**
 * Closes the connections to a PostgreSQL server that have stopped working. pg puts one whose query timed out back in its
 * pool, so after a failover every query would wait on a server that is gone, or write to one that is now a standby.
 * It also reports a silence that ends before any timeout, since players waited through it.
 */
export class ConnectionWatchdog {
  /** When each open connection last got an answer, on the monotonic clock. */
  private readonly answeredAt = new Map<Connection, number>();
  private unanswered = 0;
  /** Since when queries have waited with no answer on any connection. */
  private silentSince = Infinity;

  constructor(private readonly onOutage: () => void) {}

  /** For a pool's `onConnect`. It sees the queries that return promises, which are all of ours. */
  readonly watch = (base: ClientBase): void => {
    const client = base as Connection;
    this.answeredAt.set(client, performance.now());
    client.once('end', () => this.answeredAt.delete(client));
    const send = client.query.bind(client) as Query;
    const query: Query = (statement, ...rest) => {
      const sentAt = performance.now();
      // As a setting of the connection it would be simpler, but PgBouncer refuses those.
      const result = send(statement === 'START TRANSACTION' ? BEGIN : statement, ...rest);
      if (!(result instanceof Promise)) return result;
      if (this.unanswered++ === 0) this.silentSince = sentAt;
      result.then(
        () => {
          this.endSilence();
          if (this.answeredAt.has(client)) this.answeredAt.set(client, performance.now());
        },
        (error: unknown) => {
          this.endSilence();
          this.onFailure(client, error, sentAt);
        },
      );
      return result;
    };
    Object.assign(client, { query });
  };

  private endSilence(): void {
    const now = performance.now();
    if (now - this.silentSince > SILENCE_MS) this.onOutage();
    this.silentSince = --this.unanswered > 0 ? now : Infinity;
  }

  private onFailure(client: Connection, error: unknown, sentAt: number): void {
    if (!isOutage(error) || !this.answeredAt.has(client)) return;
    this.onOutage();
    if ((error as Error).message !== QUERY_TIMED_OUT) return this.close(client);
    // Other connections that were silent as long are closed too, or each would wait for its own timeout.
    for (const [other, answeredAt] of this.answeredAt) {
      if (other !== client && answeredAt > sentAt) continue;
      if (!other.readyForQuery) cancelQuery(other);
      this.close(other);
    }
  }

  private close(client: Connection): void {
    this.answeredAt.delete(client);
    // The error makes whoever holds the connection let go of it, before the pool can hand it to anybody else.
    client.emit('error', new Error('Connection terminated'));
    void client.end();
    client.connection.stream.destroy();
  }
}

/** A server that is merely stuck on a lock does not notice a closed connection, and would fill up with them. */
function cancelQuery({ host, port, processID, secretKey }: Connection): void {
  const request = Buffer.alloc(16);
  [request.length, CANCEL_REQUEST_CODE, processID, secretKey].forEach((word, index) =>
    request.writeInt32BE(word, 4 * index),
  );
  const socket = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
  socket.on('error', () => undefined).setTimeout(CANCEL_TIMEOUT_MS, () => socket.destroy());
  socket.resume().write(request);
}
