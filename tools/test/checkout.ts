import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { temporaryFolder } from '@crumbtrail/testkit/services';

export const ROOT = join(__dirname, '../..');
export const IS_WINDOWS = process.platform === 'win32';
export const read = (...path) => readFileSync(join(...path), 'utf8');

/** Windows runs no script as a program. So `docker` is Node, which takes `docker info` for the script `info` in the folder. */
function standInForDocker(folder, scripts) {
  if (IS_WINDOWS) cpSync(process.execPath, join(folder, 'bin/docker.exe'));
  else symlinkSync(process.execPath, join(folder, 'bin/docker'));
  for (const command of ['compose', 'info']) writeFileSync(join(folder, command), scripts[command] ?? '');
}

/** What a fresh clone has of the stack. Its PATH holds nothing but, if given its scripts, a stand-in for `docker`. */
export function checkout(dockerScripts = null) {
  const folder = temporaryFolder();
  for (const path of ['tools/stack.mjs', 'tools/run.mjs', 'docker-compose.yml', 'deploy'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  const PATH = join(folder, 'bin');
  mkdirSync(PATH);
  if (dockerScripts) standInForDocker(folder, dockerScripts);
  const options = { cwd: folder, env: { PATH }, encoding: 'utf8' };
  return {
    folder,
    stack: (...args) => spawnSync(process.execPath, ['tools/stack.mjs', ...args], options),
    settings: () => ({ ...parseEnv(read(folder, '.env')) }),
  };
}
