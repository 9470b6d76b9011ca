import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillFromCache, MODULES } from './cached-folder';
import { nodeFlags } from './command';
import { startChild } from './scratch';

const PGLITE = '@electric-sql/pglite';
const CREATE = `require('${PGLITE}').PGlite.create({ dataDir: process.argv[1] }).then((database) => database.close())`;

/** Puts an embedded cluster with no tables in a data folder. Making one is over half of a first start, so it is made once. */
export function copyBlankCluster(dataFolder: string): Promise<void> {
  const { version } = JSON.parse(readFileSync(join(MODULES, PGLITE, 'package.json'), 'utf8')) as { version: string };
  const cluster = join(dataFolder, 'postgres');
  return fillFromCache(cluster, `blank-cluster-${version}`, async () => {
    const child = startChild(process.execPath, [...nodeFlags(), '--eval', CREATE, cluster], { cwd: MODULES });
    if ((await child.ended()) !== 0) throw new Error(`Cannot make a blank cluster:\n${child.stderr}`);
  });
}
