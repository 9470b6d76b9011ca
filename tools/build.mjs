import { install } from './install.mjs';
import { progress, runOrExit, scriptOf } from './run.mjs';

install();
progress('Building the server and the pages, if they have changed.');
runOrExit(process.execPath, [
  scriptOf('nx'),
  'run-many',
  '-t',
  'build',
  '-p',
  'server,web',
  '--outputStyle=static-failures-only',
]);
