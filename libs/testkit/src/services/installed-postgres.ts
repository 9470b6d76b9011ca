import { execFileSync } from 'node:child_process';
import { chownSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnvironment } from './command';
import { freePort } from './ports';
import type { TestPostgres } from './postgres';
import { findProgram } from './programs';
import { query } from './query';
import { type Child, removeFolder, startChild, temporaryFolder } from './scratch';
import { waitFor } from './wait';

/** PostgreSQL's immediate shutdown: it ends every connection, and recovers from its log at the next start. */
const CRASH = 'SIGQUIT';

export function isPostgresInstalled(): boolean {
  return findProgram('initdb') !== null;
}

/** A throwaway cluster of the installed PostgreSQL, on a free loopback port. */
export async function startInstalledPostgres(): Promise<TestPostgres> {
  const initdb = findProgram('initdb');
  if (!initdb) throw new Error('PostgreSQL is not installed');
  const folder = temporaryFolder();
  const owner = unprivilegedOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { ...cleanEnvironment(), LC_ALL: 'C' } };
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;

  let child = startChild(initdb, ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const crash = async (): Promise<void> => {
    await child.end(CRASH);
  };
  const stop = async (): Promise<void> => {
    await crash();
    removeFolder(folder);
  };
  const restart = async (): Promise<void> => {
    await crash();
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', 'fsync=on'];
    child = startChild(join(dirname(realpathSync(initdb)), 'postgres'), args, options, CRASH);
    await untilReady(child);
  };

  try {
    if ((await child.ended()) !== 0) throw new Error(`initdb failed:\n${child.stderr}`);
    await restart();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, port, query: (sql, values) => query(url, sql, values), crash, restart, stop };
}

/** PostgreSQL refuses to run as root. */
function unprivilegedOwner(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

function untilReady(child: Child): Promise<true> {
  return waitFor('PostgreSQL to start', () => {
    if (child.status !== null) throw new Error(`PostgreSQL ended with ${child.status}:\n${child.stderr}`);
    return child.stderr.includes('ready to accept connections');
  });
}
