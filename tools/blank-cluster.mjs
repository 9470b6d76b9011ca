import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** @type {(text: string) => { version: string }} */
const parseManifest = JSON.parse;

/**
 * Puts an empty embedded database beside the server, for its first start to unpack. Making one takes 900 MiB.
 * @param {string} folder
 */
export async function writeBlankCluster(folder) {
  const { version } = parseManifest(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
  const cached = `node_modules/.cache/crumbtrail/blank-cluster-${version}.tgz`;
  if (!existsSync(cached)) {
    const database = await PGlite.create();
    await database.exec('checkpoint');
    const archive = await database.dumpDataDir('gzip');
    await database.close();
    mkdirSync(dirname(cached), { recursive: true });
    writeFileSync(`${cached}.${process.pid}`, Buffer.from(await archive.arrayBuffer()));
    renameSync(`${cached}.${process.pid}`, cached);
  }
  mkdirSync(folder, { recursive: true });
  copyFileSync(cached, join(folder, 'blank-cluster.tgz'));
}
