import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Child, startChild } from './scratch';

const MAIN = resolve(__dirname, '../../../../dist/server/main.js');
/** A developer's own settings must never steer a test, least of all to their database. */
const OWN_SETTING = /^(DATABASE_URL|KAFKA_\w+|PORT|HOST|PG[A-Z]+|CRUMBTRAIL_\w+)$/;

export interface CommandOptions {
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

type CommandResult = Pick<Child, 'status' | 'stdout' | 'stderr'>;

export function cleanEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (OWN_SETTING.test(name)) env[name] = undefined;
  return env;
}

/** Starts the built `crumbtrail` command. */
export function spawnCrumbtrail(args: readonly string[], { env, cwd }: CommandOptions = {}): Child {
  if (!existsSync(MAIN)) throw new Error('The server is not built. To build it: npm run build');
  return startChild(process.execPath, [MAIN, ...args], { cwd, env: { ...cleanEnvironment(), ...env } });
}

/** Runs the built `crumbtrail` command to its end. */
export async function runCrumbtrail(args: readonly string[], options?: CommandOptions): Promise<CommandResult> {
  const child = spawnCrumbtrail(args, options);
  const status = await child.ended();
  return { status, stdout: child.stdout, stderr: child.stderr };
}
