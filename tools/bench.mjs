import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { isInstalled } from './install.mjs';
import { progress, root, runOrExit, scriptOf } from './run.mjs';
import { runTool } from './run-tool.mjs';

const peers = join(root, 'tools/bench/peers');

if (!isInstalled(peers)) {
  progress('Installing the peers, once.');
  runOrExit('npm ci --ignore-scripts --loglevel=error', [], { shell: true, cwd: peers });
}
// The workspace's own check leaves them out, since their types come with their packages.
runOrExit(process.execPath, [scriptOf('tsc'), '--project', peers]);
// Built inside their own package, so that they find their own dependencies.
buildSync({
  entryPoints: [join(peers, 'src/server.ts'), join(peers, 'src/index.ts')],
  outdir: join(peers, 'dist'),
  bundle: true,
  platform: 'node',
  supported: { 'dynamic-import': false },
  packages: 'external',
});
runTool('bench', ['crowd-process', 'entrants-process', 'flood-process']);
