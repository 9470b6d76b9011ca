import { canRunImage, IMAGES } from './docker';
import { startInstalledPostgres } from './installed-postgres';

export interface TestPostgres {
  readonly url: string;
  readonly port: number;
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  /** Kills the server. The data stays. */
  crash(): Promise<void>;
  /** Starts again on the same port and data. */
  restart(): Promise<void>;
  /** Ends it for good, and removes its data. */
  stop(): Promise<void>;
}

/** A throwaway server: in a container where Docker runs, or else of the installed programs. `cleanUp` ends it. */
export async function startPostgres(): Promise<TestPostgres> {
  return canRunImage(IMAGES.postgres)
    ? (await import('./containers')).startPostgresContainer()
    : startInstalledPostgres();
}
