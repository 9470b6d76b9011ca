import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Nothing that we run reports home, or leaves a daemon behind. */
export const quietEnv = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NX_DAEMON: 'false', NX_NO_CLOUD: 'true' };

/**
 * The script behind a package's command. Running it with node needs no shell, on Windows either.
 * @param {'nx' | 'next' | 'jest' | 'tsc'} name
 * @returns {string}
 */
export function scriptOf(name) {
  const scripts = { nx: 'nx/bin/nx', next: 'next/dist/bin/next', jest: 'jest/bin/jest', tsc: 'typescript/bin/tsc' };
  return createRequire(import.meta.url).resolve(scripts[name]);
}

/**
 * Runs a program in the workspace's root, and ends this process too if it fails. Its output is progress, so it goes to stderr.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runOrExit(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, env: quietEnv, stdio: ['ignore', 2, 2], ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} message */
export function progress(message) {
  console.error(`[${Math.round(process.uptime())} s] ${message}`);
}
