import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { removeFolder } from './scratch';

export const MODULES = resolve(__dirname, '../../../../node_modules');
const CACHE = join(MODULES, '.cache', 'crumbtrail');

/** Fills an empty folder with what `make` puts there. After the first time, on any run, it is copied from a cache. */
export async function fillFromCache(folder: string, key: string, make: () => Promise<void>): Promise<void> {
  const cached = join(CACHE, key);
  if (existsSync(cached)) {
    cpSync(cached, folder, { recursive: true });
    return;
  }

  await make();
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${cached}.`);
  try {
    cpSync(folder, draft, { recursive: true });
    renameSync(draft, cached);
  } catch (error) {
    removeFolder(draft);
    // Another test file may have got there first.
    if (!existsSync(cached)) throw error;
  }
}
