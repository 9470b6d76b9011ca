import { canRunImage, IMAGES } from './docker';
import { isPostgresInstalled, startInstalledPostgres } from './installed-postgres';
import { IS_QUICK_RUN } from './quick-run';

export interface TestPostgres {
  readonly url: string;
  readonly port: number;
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  /** Goes away with no warning. The data stays. */
  crash(): Promise<void>;
  /** Starts again on the same port and data. */
  restart(): Promise<void>;
  /** Ends it for good, and removes its data. */
  stop(): Promise<void>;
}

export function hasPostgres(): boolean {
  return !IS_QUICK_RUN && (isPostgresInstalled() || canRunImage(IMAGES.postgres));
}

/** A throwaway server: in a container where Docker runs, or else of the installed programs. `cleanUp` ends it. */
export async function startPostgres(): Promise<TestPostgres> {
  return canRunImage(IMAGES.postgres)
    ? (await import('./containers')).startPostgresContainer()
    : startInstalledPostgres();
}
