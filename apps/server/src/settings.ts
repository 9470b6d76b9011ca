import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { RANKED_CLOCK, settleClock } from '@crumbtrail/match';
import { type Clock, clockRequest } from '@crumbtrail/protocol';
import { asUsage, UsageError } from './cli/errors';

/** A class, so that Nest can inject it by type. */
export abstract class Settings {
  /** Null when none was asked for. */
  abstract readonly port: number | null;
  abstract readonly host: string;
  abstract readonly lan: boolean;
  abstract readonly dataFolder: string;
  abstract readonly databaseUrl: string | null;
  abstract readonly publicOrigin: string | null;
  abstract readonly rateLimits: boolean;
  abstract readonly rankedClock: Clock;
  abstract readonly adminPassword: string | null;
  abstract readonly demo: boolean;
}

export function readSettings(args: string[], env: NodeJS.ProcessEnv): Settings {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean', default: false } as const;
  const { values: flags } = asUsage(() =>
    parseArgs({ args, options: { port: text, host: text, data: text, lan: flag, demo: flag } }),
  );
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  const readTime = (name: string, field: 'moveMs' | 'windowMs'): number | null => {
    const value = variable(name);
    if (value === undefined) return RANKED_CLOCK[field];
    const fault = clockRequest.safeParse({ [field]: Number(value) }).error?.issues[0];
    if (fault) throw new UsageError(`${name} ${fault.message}, not "${value}".`);
    return Number(value);
  };
  const emptyFlag = Object.entries(flags).find(([, value]) => value === '');
  if (emptyFlag) throw new UsageError(`--${emptyFlag[0]} needs a value.`);

  return {
    port: flags.port === undefined ? readPort(variable('PORT'), 'PORT') : readPort(flags.port, '--port'),
    host: flags.host ?? (flags.lan ? '0.0.0.0' : (variable('HOST') ?? '127.0.0.1')),
    lan: flags.lan,
    // Anyone may be a moderator in a demo, so it must never open a real site's data.
    dataFolder: resolve(flags.data ?? 'crumbtrail-data', flags.demo ? 'demo' : ''),
    databaseUrl: flags.demo ? null : readDatabaseUrl(variable('DATABASE_URL')),
    demo: flags.demo,
    adminPassword: env.CRUMBTRAIL_ADMIN_PASSWORD || null,
    publicOrigin: readOrigin(variable('CRUMBTRAIL_PUBLIC_URL')),
    rateLimits: variable('CRUMBTRAIL_RATE_LIMITS') !== 'off',
    rankedClock: settleClock({
      ...RANKED_CLOCK,
      moveMs: readTime('CRUMBTRAIL_RANKED_MOVE_MS', 'moveMs'),
      windowMs: readTime('CRUMBTRAIL_RANKED_WINDOW_MS', 'windowMs'),
    }),
  };
}

function readPort(value: string | undefined, source: string): number | null {
  if (value === undefined) return null;
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new UsageError(`${source} must be a number from 0 to 65535, not "${value}".`);
}

function readDatabaseUrl(value: string | undefined): string | null {
  if (value === undefined || /^postgres(ql)?:\/\//.test(value)) return value ?? null;
  throw new UsageError('DATABASE_URL must start with postgres://');
}

function readOrigin(value: string | undefined): string | null {
  if (value === undefined) return null;
  const url = URL.canParse(value) ? new URL(value) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new UsageError(`CRUMBTRAIL_PUBLIC_URL must be an address with no path, such as https://cards.example.`);
}
