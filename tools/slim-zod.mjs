import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import * as zod from 'zod/mini';

/**
 * Turbopack ships nearly all of Zod, whatever is used of it. This writes a copy with only what the pages' sources name,
 * which next.config.mjs puts in its place.
 */
export function writeSlimZod() {
  const names = ['libs', 'apps/web/src']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)))
    // Pages import only types from the route table.
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith(join('libs', 'protocol')))
    .map((path) => readFileSync(path, 'utf8'))
    .filter((source) => source.includes("import * as z from 'zod/mini'"))
    .flatMap((source) => [...source.matchAll(/\bz\s*\.(\w+)/g)].map(([, name = '']) => name));
  // Types are named in the same way, and are not among the exports.
  const used = [...new Set(names)].filter((name) => name in zod);
  buildSync({
    stdin: { contents: `export { ${used.join(', ')} } from 'zod/mini';`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    outfile: 'apps/web/dist/zod.mjs',
  });
}
