import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { writeBlankCluster } from './blank-cluster.mjs';

/** @type {(text: string) => import('@swc/core').Options} */
const parseOptions = JSON.parse;
const swcOptions = parseOptions(readFileSync('tools/swc-options.json', 'utf8'));

/**
 * Nest's injection needs decorator metadata, which esbuild cannot emit.
 * @type {import('esbuild').Plugin}
 */
const decoratorsThroughSwc = {
  name: 'swc',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, { ...swcOptions, sourceMaps: 'inline' });
      return { loader: 'js', contents: code };
    });
  },
};

/** @type {import('esbuild').Plugin} */
const blankCluster = {
  name: 'blank-cluster',
  setup: (bundler) => bundler.onStart(() => writeBlankCluster(bundler.initialOptions.outdir ?? '.')),
};

/**
 * Our libraries are bundled; npm packages stay outside.
 * @type {import('esbuild').BuildOptions}
 */
export const serverBundle = {
  entryPoints: {
    'simulate-worker': 'apps/server/src/cli/simulate/worker.ts',
    main: 'apps/server/src/main.ts',
    'bot-worker': 'apps/server/src/platform/bots/worker.ts',
    'job-worker': 'apps/server/src/platform/jobs/worker.ts',
    'database-worker': 'libs/postgres/src/embedded/worker.ts',
  },
  outdir: 'dist/server',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  packages: 'external',
  sourcemap: true,
  tsconfig: 'tsconfig.base.json',
  banner: { js: '#!/usr/bin/env node' },
  plugins: [decoratorsThroughSwc, blankCluster],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync('dist/server', { recursive: true, force: true });
  await build(serverBundle);
}
