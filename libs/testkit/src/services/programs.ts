import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Debian keeps PostgreSQL's server programs off the PATH, in a folder for each version. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';
/** Where Debian keeps PgBouncer, and where .ci/run installs from conda-forge. */
const OTHER_FOLDERS = ['/usr/sbin', join(homedir(), '.cache/crumbtrail/conda/bin')];

/** The path of an installed program, or null. */
export function findProgram(name: string): string | null {
  const folders = [
    ...(process.env['PATH'] ?? '').split(delimiter).filter(Boolean),
    ...debianPostgresFolders(),
    ...OTHER_FOLDERS,
  ];
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find(isProgram) ?? null;
}

/** The path of a program that a test cannot do without. `what` says what to install. */
export function requireProgram(name: string, what = name): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not on the PATH. Install ${what}, as .ci/run does on Debian.`);
  return path;
}

function debianPostgresFolders(): string[] {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
