import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { writeArt } from './art.mjs';
import { addCompileHints } from './compile-hints.mjs';
import { addHeadStart } from './head-start.mjs';
import { licences } from './licences.mjs';
import { quietEnv, runOrExit, scriptOf } from './run.mjs';
import { writeSlimZod } from './slim-zod.mjs';

const PAGES = 'dist/web';

runOrExit(process.execPath, [fileURLToPath(new URL('check-translations.mjs', import.meta.url))], { cwd: '.' });
// Among the files that are cached for good. Otherwise a browser asks again, and draws no icon meanwhile, on each new screen.
const artFolder = `/_next/static/art-${writeArt()}`;
writeSlimZod();
runOrExit(process.execPath, [scriptOf('next'), 'build', 'apps/web'], {
  env: { ...quietEnv, NEXT_PUBLIC_ART_FOLDER: artFolder },
});
rmSync(PAGES, { recursive: true, force: true });
cpSync('apps/web/out', PAGES, { recursive: true });
renameSync(join(PAGES, 'art'), join(PAGES, artFolder));
addHeadStart(PAGES, artFolder);
addCompileHints(PAGES);
writeFileSync(join(PAGES, 'licences.txt'), licences());

// Both, since browsers accept Brotli only over HTTPS, which a party lacks.
for (const name of readdirSync(PAGES, { recursive: true, encoding: 'utf8' })) {
  const path = join(PAGES, name);
  if (!/\.(html|js|json|css|svg)$/.test(name)) continue;
  const bytes = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  // The highest quality takes over twice as long, to save 2% more.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
  // The server fills a page in, and gzips it, as it sends it.
  if (!name.endsWith('.html')) writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
}
