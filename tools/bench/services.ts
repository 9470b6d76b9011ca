import assert from 'node:assert';
import { itemAt } from '@crumbtrail/engine';
import { startInstalledPostgres, startKafka, type TestKafka, type TestPostgres } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { parentOf } from './processes';

export interface ScratchDatabase {
  readonly url: string;
  /** The process under which all of PostgreSQL runs. */
  readonly pid: number;
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  drop(): Promise<void>;
}

/** One PostgreSQL server and one Kafka broker for a whole run, each started when it is first needed. */
export class Services {
  private postgres: Promise<TestPostgres> | null = null;
  private kafka: Promise<TestKafka> | null = null;
  private databases = 0;

  async newDatabase(): Promise<ScratchDatabase> {
    const postgres = await this.startedPostgres();
    const name = `bench_${++this.databases}`;
    await postgres.query(`create database ${name}`);
    await postgres.query('checkpoint');
    const url = postgres.url.replace(/\w+$/, name);
    const client = new Client(url);
    await client.connect();
    const query = async <Row>(sql: string, values?: unknown[]): Promise<Row[]> =>
      (await client.query(sql, values)).rows as Row[];
    const facts = `select pg_backend_pid() as pid, current_setting('fsync') || current_setting('synchronous_commit') as syncs`;
    const { pid, syncs } = itemAt(await query<{ pid: number; syncs: string }>(facts), 0);
    assert.equal(syncs, 'onon');
    return {
      url,
      query,
      pid: parentOf(pid),
      async drop() {
        await client.end();
        await postgres.query(`drop database ${name} with (force)`);
      },
    };
  }

  /** Restarts PostgreSQL, since its statistics on statements load only at the start. They would slow the other measures. */
  async trackStatements(isOn: boolean): Promise<void> {
    const postgres = await this.startedPostgres();
    await postgres.query(
      isOn ? `alter system set shared_preload_libraries = 'pg_stat_statements'` : 'alter system reset all',
    );
    await postgres.restart();
  }

  async brokers(): Promise<string> {
    return (await (this.kafka ??= startKafka())).brokers;
  }

  /** An idle broker still takes its share of two cores. */
  async stopKafka(): Promise<void> {
    await (await this.kafka)?.stop();
    this.kafka = null;
  }

  /** Not in a container, whose processes we could not time. */
  private startedPostgres(): Promise<TestPostgres> {
    return (this.postgres ??= startInstalledPostgres());
  }
}

export async function countIn(database: ScratchDatabase, query: string): Promise<number> {
  return Number(itemAt(await database.query<{ count: string }>(query), 0).count);
}
