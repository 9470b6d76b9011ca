import { type ClientBase, Pool, type PoolConfig, type QueryConfig, type QueryResultRow } from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';

/** The way to PostgreSQL for appending commits. It goes round TypeORM, which cannot prepare a statement. */
export interface DirectLine {
  query<Row extends QueryResultRow>(statement: QueryConfig): Promise<Row[]>;
  close(): Promise<void>;
}

/** A connection of its own, so that a move never waits in the pool behind a crowd's reads. */
export function ownLine(config: PoolConfig, onLost: () => void): DirectLine {
  const pool = new Pool({ ...config, max: 1 }).on('error', onLost);
  return {
    query: async <Row extends QueryResultRow>(statement: QueryConfig) => (await pool.query<Row>(statement)).rows,
    close: () => (pool.ending ? Promise.resolve() : pool.end()),
  };
}

/** For the embedded database, which has only one connection. */
export function borrowedLine(source: DataSource): DirectLine {
  return {
    async query(statement) {
      const runner = source.createQueryRunner();
      try {
        return await lineOf(runner).query(statement);
      } finally {
        await runner.release();
      }
    },
    close: () => Promise.resolve(),
  };
}

/** Within the runner's transaction, if it has one. */
export function lineOf(runner: QueryRunner): Pick<DirectLine, 'query'> {
  return {
    query: async <Row extends QueryResultRow>(statement: QueryConfig) =>
      (await ((await runner.connect()) as ClientBase).query<Row>(statement)).rows,
  };
}
