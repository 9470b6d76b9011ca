import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';

/** @type {(text: string) => { version: string }} */
const parseManifest = JSON.parse;

/**
 * Puts an empty embedded database beside the server, for its first start to unpack. Making one takes 900 MiB.
 * @param {string} folder
 */
export async function writeBlankCluster(folder) {
  const { version } = parseManifest(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
  const cached = `node_modules/.cache/crumbtrail/closed-cluster-${version}.tgz`;
  if (!existsSync(cached)) {
    const draft = `${cached}.${process.pid}`;
    mkdirSync(draft, { recursive: true });
    await (await PGlite.create(draft)).close();
    await create({ cwd: draft, file: `${draft}.tgz`, gzip: true, portable: true }, ['.']);
    renameSync(`${draft}.tgz`, cached);
    rmSync(draft, { recursive: true });
  }
  mkdirSync(folder, { recursive: true });
  copyFileSync(cached, join(folder, 'blank-cluster.tgz'));
}
