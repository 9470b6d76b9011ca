import { execFileSync } from 'node:child_process';
import { chownSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fillFromCache } from './cached-folder';
import { cleanEnvironment } from './command';
import { freePort } from './ports';
import type { TestPostgres } from './postgres';
import { requireProgram } from './programs';
import { query } from './query';
import { type Child, removeFolder, startChild, temporaryFolder } from './scratch';
import { waitFor } from './wait';

/** PostgreSQL's immediate shutdown: it ends every connection, and recovers from its log at the next start. */
const CRASH = 'SIGQUIT';

/** A throwaway cluster of the installed PostgreSQL, on a free loopback port. */
export async function startInstalledPostgres(): Promise<TestPostgres> {
  const initdb = requireProgram('initdb', 'PostgreSQL’s server programs');
  const folder = temporaryFolder();
  const owner = unprivilegedOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { ...cleanEnvironment(), LC_ALL: 'C' } };
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;

  const version = execFileSync(initdb, ['--version'], { encoding: 'utf8' }).replace(/\W+/g, '-');
  await fillFromCache(folder, version, async () => {
    const run = startChild(initdb, ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
    if ((await run.ended()) !== 0) throw new Error(`initdb failed:\n${run.stderr}`);
  });
  if (owner)
    for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
      chownSync(join(folder, path), owner.uid, owner.gid);

  let child: Child | null = null;
  const crash = async (): Promise<void> => {
    await child?.end(CRASH);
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
    return /ready to accept (read-only )?connections/.test(child.stderr);
  });
}
