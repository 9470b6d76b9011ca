import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeVersionError } from '../apps/server/src/cli/node-version.mjs';
import { progress, root, runOrExit } from './run.mjs';

// This runs before anything is installed, so it may import no package.

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/** @type {(text: string) => { packages: Packages }} */
const parseLock = JSON.parse;
/** @type {(text: string) => { engines: { node: string } }} */
const parseManifest = JSON.parse;

/** Installs the locked packages, unless they are all there already. */
export function install() {
  const { engines } = parseManifest(readFileSync(join(root, 'package.json'), 'utf8'));
  const complaint = nodeVersionError(engines.node, process.versions.node);
  if (complaint) {
    console.error(complaint);
    process.exit(1);
  }
  if (isInstalled(root)) return;
  progress('Installing packages. This takes up to a minute, once.');
  // No package needs its install script, and two that Testcontainers brings would compile C++ for an SSH client.
  runOrExit('npm ci --global=false --include=dev --ignore-scripts --loglevel=error', [], { shell: true });
}

/**
 * npm writes its record of what it installed last of all, so an interrupted install has none.
 * @param {string} folder
 * @returns {boolean}
 */
export function isInstalled(folder) {
  const record = join(folder, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = parseLock(readFileSync(record, 'utf8')).packages;
  const locked = parseLock(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;
  return Object.entries(locked).every(
    ([path, wanted]) => path === '' || wanted?.optional || installed[path]?.version === wanted?.version,
  );
}
