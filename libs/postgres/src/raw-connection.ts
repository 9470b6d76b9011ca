import { createHash } from 'node:crypto';
import type { ClientBase, PoolClient, PoolConfig, QueryConfig, QueryResultRow } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { codeOf } from './outage';
import { DatabasePool } from './pool';

/** PostgreSQL's codes for a prepared statement that exists already, and for one that does not. */
const PREPARED_STATEMENT_ERRORS = new Set(['42P05', '26000']);

const ignore = (): void => undefined;

export interface Prepared {
  readonly name: string;
  readonly text: string;
}

/** The connection for appending commits. It bypasses TypeORM, which cannot prepare a statement. */
export interface RawConnection {
  query<Row extends QueryResultRow>(statement: QueryConfig): Promise<Row[]>;
  close(): Promise<void>;
}

/** A connection of its own, so that a move never waits in the pool behind a crowd's reads. */
export function ownConnection(config: PoolConfig, onLost: () => void): RawConnection {
  const pool = new DatabasePool({ ...config, max: 1 }).on('error', onLost);
  return {
    query: (statement) => queryOn(pool, 'connect', statement),
    close: () => (pool.ending ? Promise.resolve() : pool.end()),
  };
}

/** For the embedded database, which has only one connection. A move takes it ahead of all who wait. */
export function borrowedConnection(source: DataSource): RawConnection {
  return {
    query: (statement) => queryOn(poolOf(source), 'connectFirst', statement),
    close: () => Promise.resolve(),
  };
}

/**
 * For a statement that runs so often that planning it is most of its cost. Its plan is kept until the tables are next
 * analysed, so it should read them by key. The name follows the text, since a pooler's sessions outlive an upgrade.
 */
export function prepared(text: string): Prepared {
  return { name: createHash('sha256').update(text).digest('hex').slice(0, 16), text };
}

export function queryPrepared<Row extends QueryResultRow>(
  source: DataSource,
  statement: Prepared,
  values: unknown[],
): Promise<Row[]> {
  return queryOn(poolOf(source), 'connect', { ...statement, values });
}

/** For a short read that a move is waiting on. */
export function queryAhead<Row extends QueryResultRow>(
  source: DataSource,
  statement: Prepared,
  values: unknown[],
): Promise<Row[]> {
  return queryOn(poolOf(source), 'connectSoon', { ...statement, values });
}

/** As {@link queryPrepared}, within the manager's transaction if it has one. */
export function queryIn<Row extends QueryResultRow>(
  manager: EntityManager,
  statement: Prepared,
  values: unknown[],
): Promise<Row[]> {
  return connectionOf(manager).query<Row>({ ...statement, values });
}

/** A statement that a pooler had lost would abort a transaction, so behind a pooler none is prepared in one. */
export function connectionOf({ dataSource, queryRunner }: EntityManager): Pick<RawConnection, 'query'> {
  const pool = poolOf(dataSource);
  return {
    async query<Row extends QueryResultRow>(statement: QueryConfig) {
      if (!queryRunner) return queryOn<Row>(pool, 'connect', statement);
      const client = (await queryRunner.connect()) as ClientBase;
      return (await client.query<Row>(pool.isDirect ? statement : unprepared(statement))).rows;
    },
  };
}

/** PostgreSQL greets a connection with the id of its process. A pooler makes one up. */
export async function checkForPooler(source: DataSource): Promise<void> {
  const pool = poolOf(source);
  const client = (await pool.connect()) as PoolClient & { readonly processID: number };
  const [session] = await queryOnce<{ id: number }>(client, { text: 'select pg_backend_pid() as id' });
  pool.isDirect = session?.id === client.processID;
}

async function queryOn<Row extends QueryResultRow>(
  pool: DatabasePool,
  turn: 'connect' | 'connectSoon' | 'connectFirst',
  statement: QueryConfig,
): Promise<Row[]> {
  const sent = pool.canPrepare ? statement : unprepared(statement);
  try {
    return await queryOnce<Row>(await pool[turn](), sent);
  } catch (error) {
    // A pooler that does not track prepared statements has changed the session under us. Nothing was run.
    if (!sent.name || !PREPARED_STATEMENT_ERRORS.has(codeOf(error))) throw error;
    pool.canPrepare = false;
    return queryOn(pool, turn, statement);
  }
}

async function queryOnce<Row extends QueryResultRow>(client: PoolClient, statement: QueryConfig): Promise<Row[]> {
  // A connection that breaks also fails its query, but with no listener it would end the process first.
  client.on('error', ignore);
  try {
    return (await client.query<Row>(statement)).rows;
  } finally {
    client.off('error', ignore);
    client.release();
  }
}

function poolOf({ driver }: DataSource): DatabasePool {
  return (driver as unknown as { master: DatabasePool }).master;
}

function unprepared({ text, values }: QueryConfig): QueryConfig {
  return { text, values };
}
