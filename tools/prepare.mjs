import { resolve } from 'node:path';
import { root } from './run.mjs';

// npm runs this before it packs, which an install from a git URL does too. It also runs it after installing a checkout's
// own packages, where nobody has asked for a build.
const { npm_command: command = '', npm_config_local_prefix: project = '', npm_config_global: isGlobal } = process.env;

// npm passes --global on to the install in its temporary clone, which then links that clone in place of the package.
if (isGlobal && process.env._PACOTE_NO_PREPARE_) {
  console.error(
    'npm cannot install Crumbtrail globally from git. Run `npm pack URL`, and install that tarball instead.',
  );
  process.exit(1);
}

const isOwnInstall = ['ci', 'install'].includes(command) && resolve(project) === resolve(root) && !isGlobal;
if (!isOwnInstall) await import('./build.mjs');
