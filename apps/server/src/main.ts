// eslint-disable-next-line @nx/enforce-module-boundaries -- only package.json has these
import { engines, version } from '../../../package.json';
import { nodeVersionError } from './cli/node-version.mjs';

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const unsupported = nodeVersionError(engines.node, process.versions.node);
if (unsupported) {
  process.stderr.write(`${unsupported}\n`);
  process.exitCode = 1;
} else {
  // Imported only after the check, since packages may fail to load on an unsupported Node.
  void import('./cli/program').then(({ runProgram }) => runProgram(version));
}
