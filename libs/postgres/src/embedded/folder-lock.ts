import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';

export class FolderInUse extends Error {
  constructor(folder: string) {
    super(`Another Crumbtrail is using ${folder}. Stop it first, or choose another folder with --data.`);
  }
}

/**
 * PGlite lets two processes open one folder, and then loses commits silently. The lock is the kernel's, so it ends
 * with its process however that dies. Returns the way to unlock.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // A native module: loading it here spares anyone who uses a database server.
  const { tryLock } = await import('fs-native-extensions');
  const file = openSync(join(folder, 'lock'), 'a');
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new FolderInUse(folder);
}
