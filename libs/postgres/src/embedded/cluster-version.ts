import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The major version of the pinned PGlite. If they differ, every test that opens a folder twice fails. */
const POSTGRES_MAJOR = '19';

/** Refuses files that this PGlite cannot read, before anything is written among them. */
export function refuseForeignCluster(dataDir: string): void {
  if (!existsSync(dataDir) || readdirSync(dataDir).length === 0) return;
  const versionFile = join(dataDir, 'PG_VERSION');
  const major = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : '';
  if (major === POSTGRES_MAJOR) return;
  // Without that file, PGlite would set a new database up over whatever is there.
  if (!/^\d+(\.\d+)?$/.test(major))
    throw new Error(`${versionFile} is missing or damaged. Restore a backup into a new folder. Nothing was changed.`);
  throw new Error(
    `it was written by PostgreSQL ${major}, and this release of Crumbtrail embeds PostgreSQL ${POSTGRES_MAJOR}. ` +
      'Run "crumbtrail backup FILE" on it with the release that wrote it, ' +
      'then "crumbtrail restore FILE --data NEW_FOLDER" with this one. Nothing was changed.',
  );
}
