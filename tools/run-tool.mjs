import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root, runOrExit } from './run.mjs';

/**
 * Builds the server, then bundles and runs a tool that drives it through the test kit.
 * @param {string} name its folder, which has a main.ts
 * @param {string[]} children other files in it, which it runs as processes from dist/NAME-CHILD.js
 */
export function runTool(name, children = []) {
  const sourceOf = (/** @type {string} */ file) => join(root, 'tools', name, `${file}.ts`);
  runOrExit(process.execPath, ['tools/build-server.mjs']);
  buildSync({
    entryPoints: [
      { in: sourceOf('main'), out: name },
      ...children.map((child) => ({ in: sourceOf(child), out: `${name}-${child}` })),
    ],
    outdir: join(root, 'dist'),
    bundle: true,
    platform: 'node',
    packages: 'external',
    // The test kit finds the built server from its own folder.
    define: { __dirname: JSON.stringify(join(root, 'libs/testkit/src/services')) },
  });
  runOrExit(process.execPath, [join(root, 'dist', `${name}.js`), ...process.argv.slice(2)], { stdio: 'inherit' });
}
