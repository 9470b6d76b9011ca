import { DataSource, MigrationExecutor } from 'typeorm';
import { borrowedLine, type DirectLine, ownLine } from './direct-line';
import { startEmbedded } from './embedded/start';
import { keepUp } from './embedded/upkeep';
import { entities } from './entities';
import { FirstSchema } from './migrations/1798156800000-first-schema';
import { RecordsAndAudience } from './migrations/1798178400000-records-and-audience';
import { Moderation } from './migrations/1798182000000-moderation';
import { ManyNodes } from './migrations/1798182600000-many-nodes';
import { OwnCardSets } from './migrations/1798200000000-own-card-sets';

export type DatabaseLocation =
  | { readonly url: string }
  | {
      readonly folder: string;
      /** The built form of embedded/worker.ts. */
      readonly workerFile: string;
      /** Called before the slow first set-up of a folder. */
      readonly onCreating?: () => void;
    };

export interface Database {
  readonly source: DataSource;
  readonly directLine: DirectLine;
  /** When a connection was last lost or a query on the log last failed; 0 if never. */
  lastOutageAt: number;
  /** Whether each commit is also put in the outbox. */
  hasOutbox: boolean;
  /** To be called now and then. Only the embedded database needs it. */
  keepUp(): Promise<void>;
  close(): Promise<void>;
}

const MIGRATIONS = [FirstSchema, RecordsAndAudience, Moderation, ManyNodes, OwnCardSets];

export const MIGRATION_LOCK = 0x6372_756d;
const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 15_000;

export function migrationNames(): string[] {
  return MIGRATIONS.map((Migration) => new Migration().name);
}

/** Connects, and brings the schema up to date. To copy a database, it is left as it is and a query may take any time. */
export async function openDatabase(location: DatabaseLocation, purpose: 'use' | 'copy' = 'use'): Promise<Database> {
  const connection =
    'url' in location
      ? {
          options: {
            url: location.url,
            connectTimeoutMS: CONNECT_TIMEOUT_MS,
            extra: { query_timeout: purpose === 'use' ? QUERY_TIMEOUT_MS : 0 },
          },
          stop: () => Promise.resolve(),
        }
      : await startEmbedded(location);

  const noteOutage = (): void => void (database.lastOutageAt = Date.now());
  const source = new DataSource({
    type: 'postgres',
    ...connection.options,
    entities,
    migrations: MIGRATIONS,
    parseInt8: true,
    installExtensions: false,
    poolErrorHandler: noteOutage,
  });
  const timeouts = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, query_timeout: QUERY_TIMEOUT_MS };
  const directLine =
    'url' in location ? ownLine({ connectionString: location.url, ...timeouts }, noteOutage) : borrowedLine(source);
  const database: Database = {
    source,
    directLine,
    lastOutageAt: 0,
    hasOutbox: false,
    keepUp: () => ('url' in location ? Promise.resolve() : keepUp(source)),
    async close() {
      await directLine.close();
      if (source.isInitialized) await source.destroy();
      await connection.stop();
    },
  };

  try {
    await source.initialize();
    if (purpose === 'use') await migrate(source);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}

/** Under a lock, since several nodes may start at once. */
async function migrate(source: DataSource): Promise<void> {
  const runner = source.createQueryRunner();
  try {
    await runner.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, runner);
    const ours = new Set(source.migrations.map((migration) => migration.name));
    const stranger = (await executor.getExecutedMigrations()).find(({ name }) => !ours.has(name));
    if (stranger) throw new Error(`it was written by a newer Crumbtrail or another program (${stranger.name})`);
    await executor.executePendingMigrations();
    await runner.query('select pg_advisory_unlock($1)', [MIGRATION_LOCK]);
  } finally {
    await runner.release();
  }
}
