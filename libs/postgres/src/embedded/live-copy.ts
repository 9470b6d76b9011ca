import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rm, rmdir, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { codeOf } from '../outage';
import { FolderInUse, lockFolder } from './folder-lock';
import { CLUSTER_FOLDER } from './start';

// PGlite has one connection, so a snapshot taken on it would stop play. Its files are copied instead, as a base backup
// does it: the copy is torn, and opening it replays the write-ahead log, which mends it to the moment the log was read.

/** Within the data folder, which is private already. It is locked while in use, and holds the copy in COPY_FOLDER. */
const WORK_FOLDER = 'backup-in-progress';
const COPY_FOLDER = 'copy';
const LOG_FOLDER = 'pg_wal';
/** It names the last checkpoint, and changes before any of the log that follows an earlier one is removed. */
const CONTROL_FILE = 'global/pg_control';
const TRIES = 3;
const CHUNK_BYTES = 2 ** 20;

/** Copies the database that another process has open in `folder`, and hands `use` a data folder that holds the copy. */
export async function withLiveCopy<Result>(
  folder: string,
  signal: AbortSignal,
  use: (copy: string) => Promise<Result>,
): Promise<Result> {
  return inWorkFolder(folder, async (copy) => {
    const [source, target] = [join(folder, CLUSTER_FOLDER), join(copy, CLUSTER_FOLDER)];
    for (let tries = 0; tries < TRIES; tries++) {
      await rm(copy, { recursive: true, force: true });
      await refuseWithoutRoom(source);
      if (await copyBetweenCheckpoints(source, target, signal)) return use(copy);
    }
    throw new Error('the database changed faster than it could be copied');
  });
}

/** Removes what a killed backup left, which takes room and keeps what users erase. */
export async function removeAbandonedCopy(folder: string): Promise<void> {
  if (!existsSync(join(folder, WORK_FOLDER, COPY_FOLDER))) return;
  // It fails if the backup is still running, or was run by another user.
  await inWorkFolder(folder, () => Promise.resolve()).catch(() => undefined);
}

async function inWorkFolder<Result>(folder: string, work: (copy: string) => Promise<Result>): Promise<Result> {
  const workFolder = join(folder, WORK_FOLDER);
  const copy = join(workFolder, COPY_FOLDER);
  await mkdir(workFolder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(workFolder).catch((error: unknown) => {
    throw error instanceof FolderInUse ? new Error('another backup of this site is under way') : error;
  });
  try {
    return await work(copy);
  } finally {
    await rm(copy, { recursive: true, force: true }).finally(unlock);
    // It stays if the next backup has moved in.
    await rmdir(workFolder).catch(() => undefined);
  }
}

/** A full disk would stop the site. Beside the copy, there must be room for the backup and for play. */
async function refuseWithoutRoom(source: string): Promise<void> {
  const needed = 2 * (await bytesIn(source));
  const { bavail, bsize } = await statfs(source);
  const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
  if (bavail * bsize < needed)
    throw new Error(
      `while the site runs, its disk needs ${megabytes(needed)} free, and it has ${megabytes(bavail * bsize)}. ` +
        'Make room, or stop the site first',
    );
}

async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }))
    bytes += (await unlessGone(stat(join(folder, name))))?.size ?? 0;
  return bytes;
}

/** False if a checkpoint came meanwhile, since the copy may then lack some of the log that it needs. */
async function copyBetweenCheckpoints(source: string, target: string, signal: AbortSignal): Promise<boolean> {
  const control = await readFile(join(source, CONTROL_FILE));
  await copyFolder(source, target, signal);
  return control.equals(await readFile(join(source, CONTROL_FILE)));
}

async function copyFolder(source: string, target: string, signal: AbortSignal): Promise<void> {
  await mkdir(target, { recursive: true, mode: 0o700 });
  const entries = (await unlessGone(readdir(source, { withFileTypes: true }))) ?? [];
  // The log is listed and read last, so that it covers every change in the other files.
  entries.sort((one, other) => Number(one.name === LOG_FOLDER) - Number(other.name === LOG_FOLDER));
  for (const entry of entries) {
    const [from, to] = [join(source, entry.name), join(target, entry.name)];
    if (entry.isFile()) await copyFile(from, to, signal);
    else await copyFolder(from, to, signal);
  }
}

/** Streams, since the system's own copy expects a file to keep its size, and on Windows may lock the site out of it. */
async function copyFile(from: string, to: string, signal: AbortSignal): Promise<void> {
  const reading = (await unlessGone(open(from)))?.createReadStream({ highWaterMark: CHUNK_BYTES });
  if (reading) await pipeline(reading, createWriteStream(to, { mode: 0o600 }), { signal });
}

/** The database removes its temporary files as it runs. */
function unlessGone<Result>(work: Promise<Result>): Promise<Result | null> {
  return work.catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  });
}
