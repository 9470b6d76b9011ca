import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { writeArt } from './art.mjs';
import { licences } from './licences.mjs';
import { runOrExit, scriptOf } from './run.mjs';
import { writeSlimZod } from './slim-zod.mjs';

const PAGES = 'dist/web';

runOrExit(process.execPath, [fileURLToPath(new URL('check-translations.mjs', import.meta.url))], { cwd: '.' });
writeArt();
writeSlimZod();
runOrExit(process.execPath, [scriptOf('next'), 'build', 'apps/web']);
rmSync(PAGES, { recursive: true, force: true });
cpSync('apps/web/out', PAGES, { recursive: true });
writeFileSync(join(PAGES, 'licences.txt'), licences());

// Gzip and not Brotli, which browsers accept only over HTTPS.
for (const name of readdirSync(PAGES, { recursive: true, encoding: 'utf8' })) {
  const path = join(PAGES, name);
  if (/\.(html|js|json|css|svg)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}
