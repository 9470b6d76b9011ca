import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root, runOrExit } from './run.mjs';

/**
 * Builds the server, then bundles and runs a tool that drives it through the test kit.
 * @param {string} name its folder, which has a main.ts
 */
export function runTool(name) {
  const bundle = join(root, 'dist', `${name}.js`);
  runOrExit(process.execPath, ['tools/build-server.mjs']);
  buildSync({
    entryPoints: [join(root, 'tools', name, 'main.ts')],
    outfile: bundle,
    bundle: true,
    platform: 'node',
    packages: 'external',
    // The test kit finds the built server from its own folder.
    define: { __dirname: JSON.stringify(join(root, 'libs/testkit/src/services')) },
  });
  runOrExit(process.execPath, [bundle, ...process.argv.slice(2)], { stdio: 'inherit' });
}
