import { defaults, type PoolConfig } from 'pg';
import { DataSource, type EntityManager, getMetadataArgsStorage, MigrationExecutor } from 'typeorm';
import { ConnectionWatchdog } from './connection-watchdog';
import { RealPeople } from './migrations/1798700000000-real-people';
import { Avatars } from './migrations/1798720000000-avatars';
import { RatedTables } from './migrations/1798741000000-rated-tables';
import { People } from './migrations/1798742000000-people';
import { Hosting } from './migrations/1798743000000-hosting';
import { Webhook } from './migrations/1798744000000-webhook';
import { Tournaments } from './migrations/1798800000000-tournaments';
import { Screen } from './migrations/1798801000000-screen';
import { TournamentNews } from './migrations/1798802000000-tournament-news';
import { EvidenceOnPeople } from './migrations/1798810000000-evidence-on-people';
import { Conducts } from './migrations/1798811000000-conducts';
import { WhatIsDue } from './migrations/1798820000000-what-is-due';
import { IdleGuestsAndGuesses } from './migrations/1798821000000-idle-guests-and-guesses';
import { borrowedConnection, checkForPooler, type RawConnection, ownConnection } from './raw-connection';
import { type EmbeddedLocation, startEmbedded } from './embedded/start';
import { maintain } from './embedded/upkeep';
import { FirstSchema } from './migrations/1798156800000-first-schema';
import { RecordsAndAudience } from './migrations/1798178400000-records-and-audience';
import { Moderation } from './migrations/1798182000000-moderation';
import { ManyNodes } from './migrations/1798182600000-many-nodes';
import { OwnCardSets } from './migrations/1798200000000-own-card-sets';
import { SnakeCaseColumns } from './naming';
import { DatabasePool } from './pool';

export type DatabaseLocation = { readonly url: string } | EmbeddedLocation;

/** An abstract class, so that Nest can inject it by type. */
export abstract class Database {
  abstract readonly source: DataSource;
  abstract readonly rawConnection: RawConnection;
  /** When the database was last found to be out of reach, by `performance.now()`. */
  abstract lastOutageAt: number;
  /** Whether each commit is also put in the outbox. */
  abstract hasOutbox: boolean;
  /** Call it now and then. Only the embedded database needs it, since it has no background workers. */
  abstract maintain(isBeingCopied?: boolean): Promise<void>;
  abstract close(): Promise<void>;
}

/** Work that must be stored in the same transaction. */
export type Alongside = (manager: EntityManager) => Promise<void>;

const MIGRATIONS = [
  FirstSchema,
  RecordsAndAudience,
  Moderation,
  ManyNodes,
  OwnCardSets,
  RealPeople,
  Avatars,
  RatedTables,
  People,
  Hosting,
  Webhook,
  Tournaments,
  Screen,
  TournamentNews,
  EvidenceOnPeople,
  Conducts,
  WhatIsDue,
  IdleGuestsAndGuesses,
];

export const MIGRATION_LOCK = 0x6372_756d;
const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 15_000;

export function migrationNames(): string[] {
  return MIGRATIONS.map((Migration) => new Migration().name);
}

/** Connects, and brings the schema up to date. To copy a database, it is left as it is and a query may take any time. */
export async function openDatabase(location: DatabaseLocation, purpose: 'use' | 'copy' = 'use'): Promise<Database> {
  const noteOutage = (): void => void (database.lastOutageAt = performance.now());
  const serverOptions: PoolConfig = {
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    ...(purpose === 'use' && { query_timeout: QUERY_TIMEOUT_MS, onConnect: new ConnectionWatchdog(noteOutage).watch }),
  };
  const connection =
    'url' in location
      ? { options: { url: location.url, extra: serverOptions }, stop: () => Promise.resolve() }
      : await startEmbedded(location);

  const source = new DataSource({
    type: 'postgres',
    driver: { defaults, Pool: DatabasePool },
    ...connection.options,
    // Every entity that has been imported, so that a feature's own need no list here.
    entities: getMetadataArgsStorage().tables.map(({ target }) => target),
    namingStrategy: new SnakeCaseColumns(),
    migrations: MIGRATIONS,
    parseInt8: true,
    installExtensions: false,
    poolErrorHandler: noteOutage,
  });
  const rawConnection =
    'url' in location
      ? ownConnection({ connectionString: location.url, ...serverOptions }, noteOutage)
      : borrowedConnection(source);
  const database: Database = {
    source,
    rawConnection,
    lastOutageAt: -Infinity,
    hasOutbox: false,
    maintain: (isBeingCopied = false) =>
      'url' in location ? Promise.resolve() : maintain(source, location.folder, isBeingCopied),
    async close() {
      await rawConnection.close();
      if (source.isInitialized) await source.destroy();
      await connection.stop();
    },
  };

  try {
    await source.initialize();
    await checkForPooler(source);
    if (purpose === 'use') await migrate(source);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}

/** Under a lock, since several nodes may start at once. It is the transaction's, as a pooler may keep a session's for good. */
function migrate(source: DataSource): Promise<void> {
  return source.transaction(async (manager) => {
    await manager.query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    const ours = new Set(source.migrations.map((migration) => migration.name));
    const stranger = (await executor.getExecutedMigrations()).find(({ name }) => !ours.has(name));
    if (stranger) throw new Error(`it was written by a newer Crumbtrail or another program (${stranger.name})`);
    await executor.executePendingMigrations();
  });
}
