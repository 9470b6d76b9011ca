import { resolve } from 'node:path';
import { root } from './run.mjs';

// npm runs this before it packs, which an install from a git URL does too. It also runs it after installing a checkout's
// own packages, where nobody has asked for a build.
const { npm_command: command = '', npm_config_local_prefix: project = '', npm_config_global: isGlobal } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && resolve(project) === resolve(root) && !isGlobal;
if (!isOwnInstall) await import('./build.mjs');
