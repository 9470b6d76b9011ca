import { createReadStream, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { syncFolder, syncTree } from './sync';

/** The build makes it. */
const ARCHIVE = join(__dirname, 'blank-cluster.tgz');

/** Sets the database up aside and moves it into place, so that an interrupted first start leaves no half of one. */
export async function unpackBlankCluster(dataDir: string): Promise<void> {
  const { extract } = await import('tar');
  const draft = `${dataDir}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  // In small pieces: once glibc has freed a large buffer, it keeps tens of MiB from the system for good.
  await pipeline(createReadStream(ARCHIVE), createGunzip(), extract({ cwd: draft, strict: true }));
  syncTree(draft);
  renameSync(draft, dataDir);
  syncFolder(dirname(dataDir));
}
