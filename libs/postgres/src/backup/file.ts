import { randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { access, constants, open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { codeOf } from '../outage';
import { type Backup, BackupRefused, damaged, decodeBackup } from './format';

/** Throws now what {@link writeBackupFile} would throw for a path that it cannot write. */
export function checkBackupTarget(file: string): Promise<void> {
  return access(dirname(targetOf(file)), constants.W_OK);
}

/** Writes beside the file and moves the result into place, so that the file is always a whole backup, old or new. */
export async function writeBackupFile(file: string, text: AsyncIterable<string>, signal?: AbortSignal): Promise<void> {
  const path = targetOf(file);
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  await (await open(draft, 'wx', 0o600)).close();
  try {
    await pipeline(text, createGzip(), createWriteStream(draft, { flags: 'r+' }), { signal });
    await sync(draft, 'r+');
    await rename(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') await sync(dirname(path), 'r');
}

export async function readBackupFile<Result>(file: string, use: (backup: Backup) => Promise<Result>): Promise<Result> {
  const packed = createReadStream(plainFile(file));
  const bytes = createGunzip();
  packed.on('error', (error) => bytes.destroy(error)).pipe(bytes);
  try {
    return await use(await decodeBackup(bytes));
  } catch (error) {
    if (!codeOf(error).startsWith('Z_')) throw error;
    throw (error as Error).message === 'incorrect header check'
      ? new BackupRefused('the file is not a Crumbtrail backup')
      : damaged();
  } finally {
    packed.destroy();
    bytes.destroy();
  }
}

function targetOf(file: string): string {
  return existsSync(file) ? plainFile(file) : file;
}

/** A device must not be replaced, and a pipe cannot be read twice. */
function plainFile(file: string): string {
  if (!statSync(file).isFile()) throw new BackupRefused('that is not a plain file');
  return realpathSync(file);
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
