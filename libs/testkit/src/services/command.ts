import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Child, startChild } from './scratch';

const MAIN = resolve(__dirname, '../../../../dist/server/main.js');
/** A developer's own settings must never steer a test, least of all to their database. */
const OWN_SETTING = /^(DATABASE_URL|KAFKA_\w+|PORT|HOST|PG[A-Z]+|CRUMBTRAIL_\w+)$/;

/**
 * V8's optimising compilers are half the CPU of a start on the embedded database, and a fifth of a short run. A test's server
 * never earns that back. The benchmark does not run under Jest, and keeps Node's defaults.
 */
export function nodeFlags(isLongRunning = false): string[] {
  if (!process.env['JEST_WORKER_ID']) return [];
  const wasm = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--wasm-lazy-compilation'];
  // A roomy heap, collected by one thread, saves a further eighth of a start.
  const gc = ['--single-threaded-gc', '--min-semi-space-size=16', '--initial-old-space-size=200'];
  return [...wasm, ...gc, ...(isLongRunning ? [] : ['--max-opt=1'])];
}

export interface CommandOptions {
  /** Another bundle of the command, in place of the built one. */
  readonly main?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** Scripts that Node runs first, in every thread. */
  readonly preload?: readonly string[];
  /** For a process that works hard enough to gain from optimised JavaScript. */
  readonly isLongRunning?: boolean;
}

type CommandResult = Pick<Child, 'status' | 'stdout' | 'stderr'>;

export function cleanEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (OWN_SETTING.test(name)) env[name] = undefined;
  return env;
}

/** Starts the built `crumbtrail` command. */
export function spawnCrumbtrail(
  args: readonly string[],
  { main = MAIN, env, cwd, preload, isLongRunning }: CommandOptions = {},
): Child {
  if (!existsSync(main)) throw new Error('The server is not built. To build it: npm run build');
  const preloading = preload && { NODE_OPTIONS: preload.map((file) => `--require ${JSON.stringify(file)}`).join(' ') };
  const lag = process.env['TEST_LAG'] ? ['--require', resolve(__dirname, 'lag.js')] : [];
  return startChild(process.execPath, [...nodeFlags(isLongRunning), ...lag, main, ...args], {
    cwd,
    env: { ...cleanEnvironment(), ...env, ...preloading },
  });
}

/** Runs the built `crumbtrail` command to its end. */
export async function runCrumbtrail(args: readonly string[], options?: CommandOptions): Promise<CommandResult> {
  const child = spawnCrumbtrail(args, options);
  const status = await child.ended();
  return { status, stdout: child.stdout, stderr: child.stderr };
}
