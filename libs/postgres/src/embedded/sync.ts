import { closeSync, fstatSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The error codes by which Windows and some network drives say that a folder cannot be synced. */
const FOLDER_SYNC_UNSUPPORTED = new Set(['EPERM', 'EACCES', 'EISDIR', 'EBADF', 'EINVAL', 'ENOTSUP']);

export function syncOpenFile(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    const isUnsupported = FOLDER_SYNC_UNSUPPORTED.has((error as NodeJS.ErrnoException).code ?? '');
    if (!isUnsupported || !fstatSync(descriptor).isDirectory()) throw error;
  }
}

export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(folder, entry.name));
    // Windows cannot sync a file that is open only for reading.
    else syncPath(join(folder, entry.name), 'r+');
  }
  syncFolder(folder);
}

export function syncFolder(folder: string): void {
  syncPath(folder, 'r');
}

function syncPath(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  syncOpenFile(descriptor);
  closeSync(descriptor);
}
