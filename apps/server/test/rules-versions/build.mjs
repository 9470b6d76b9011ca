// Bundles the server into the folder that it is given, with a toy game in place of the catalog's own.
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { serverBundle } from '../../../../tools/build-server.mjs';

const footrace = {
  name: 'footrace',
  setup(bundler) {
    const path = resolve('apps/server/test/rules-versions/footrace.ts');
    bundler.onResolve({ filter: /^\.\/lists\/(rules|loaders|tactics)$/ }, () => ({ path }));
  },
};

await build({ ...serverBundle, outdir: process.argv[2], plugins: [footrace, ...serverBundle.plugins] });
