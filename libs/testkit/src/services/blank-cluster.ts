import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { removeFolder, startChild } from './scratch';

const MODULES = resolve(__dirname, '../../../../node_modules');
const PGLITE = '@electric-sql/pglite';
const CREATE = `require('${PGLITE}').PGlite.create({ dataDir: process.argv[1] }).then((database) => database.close())`;

/** Puts an embedded cluster with no tables in a data folder. Making one is over half of a first start, so it is made once. */
export async function copyBlankCluster(dataFolder: string): Promise<void> {
  const { version } = JSON.parse(readFileSync(join(MODULES, PGLITE, 'package.json'), 'utf8')) as { version: string };
  const blank = join(MODULES, '.cache', 'crumbtrail', `blank-cluster-${version}`);
  if (!existsSync(blank)) await makeCluster(blank);
  cpSync(blank, join(dataFolder, 'postgres'), { recursive: true });
}

async function makeCluster(path: string): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const draft = mkdtempSync(`${path}.`);
  try {
    const child = startChild(process.execPath, ['--eval', CREATE, draft], { cwd: MODULES });
    if ((await child.ended()) !== 0) throw new Error(`Cannot make a blank cluster:\n${child.stderr}`);
    renameSync(draft, path);
  } catch (error) {
    removeFolder(draft);
    // Another test file may have got there first.
    if (!existsSync(path)) throw error;
  }
}
