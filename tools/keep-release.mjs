import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root, runOrExit } from './run.mjs';

const BUNDLE = join(root, 'dist/keep-release.js');

runOrExit(process.execPath, ['tools/build-server.mjs']);
buildSync({
  entryPoints: [join(root, 'tools/keep-release/main.ts')],
  outfile: BUNDLE,
  bundle: true,
  platform: 'node',
  packages: 'external',
  // The test kit finds the built server from its own folder.
  define: { __dirname: JSON.stringify(join(root, 'libs/testkit/src/services')) },
});
runOrExit(process.execPath, [BUNDLE]);
