import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { rankedClock } from '@crumbtrail/match';
import { type Clock, type ClockRequest, hasPasswordLength, PASSWORD_LENGTH } from '@crumbtrail/protocol';
import { clockRequest } from '@crumbtrail/protocol/routes';
import { UsageError } from './command-errors';
import { readSubnets, type Subnet } from './http/proxies';
import { type Language, LANGUAGES } from './languages';

const LOG_FORMATS = ['text', 'json'] as const;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
const SHORTEST_METRICS_TOKEN = 16;
const SECRET_VARIABLE = /^(CRUMBTRAIL_|KAFKA_|PG).*(PASSWORD|TOKEN|WEBHOOK_URL)$/;

export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogSettings {
  readonly format: (typeof LOG_FORMATS)[number];
  readonly level: LogLevel;
  /** What no line may hold. */
  readonly secrets: readonly string[];
}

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
  abstract readonly trustedProxies: readonly Subnet[];
  /** Null turns the metrics off. */
  abstract readonly metricsToken: string | null;
  /** A secret. Null turns the webhook off. */
  abstract readonly webhookUrl: string | null;
  /** Of the webhook's messages and links' previews. Each visitor chooses the pages' own. */
  abstract readonly language: Language;
  abstract readonly log: LogSettings;
}

/** The command's flags that are settings. */
export interface SettingsFlags {
  readonly port?: string;
  readonly host?: string;
  readonly data?: string;
  readonly lan?: boolean;
  readonly demo?: boolean;
}

export function readSettings(flags: SettingsFlags, env: NodeJS.ProcessEnv): Settings {
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  const readTime = (name: string, field: 'moveMs' | 'windowMs'): ClockRequest => {
    const value = variable(name);
    if (value === undefined) return {};
    const fault = clockRequest.safeParse({ [field]: Number(value) }).error?.issues[0];
    if (fault) throw new UsageError(`${name} ${fault.message}, not "${value}".`);
    return { [field]: Number(value) };
  };
  const readChoice = <Choice extends string>(name: string, choices: readonly Choice[], usual: Choice): Choice => {
    const value = variable(name) ?? usual;
    const choice = choices.find((candidate) => candidate === value);
    if (choice) return choice;
    throw new UsageError(`${name} must be one of ${choices.join(', ')}, not "${value}".`);
  };

  return {
    port: flags.port === undefined ? readPort(variable('PORT'), 'PORT') : readPort(flags.port, '--port'),
    host:
      readHost(flags.host, '--host') ?? (flags.lan ? '0.0.0.0' : (readHost(variable('HOST'), 'HOST') ?? '127.0.0.1')),
    lan: flags.lan ?? false,
    // Anyone may be a moderator in a demo, so it must never open a real site's data.
    dataFolder: resolve(flags.data ?? 'crumbtrail-data', flags.demo ? 'demo' : ''),
    databaseUrl: flags.demo ? null : readDatabaseUrl(variable('DATABASE_URL')),
    demo: flags.demo ?? false,
    adminPassword: readAdminPassword(env.CRUMBTRAIL_ADMIN_PASSWORD),
    publicOrigin: readOrigin(variable('CRUMBTRAIL_PUBLIC_URL')),
    rateLimits: readChoice('CRUMBTRAIL_RATE_LIMITS', ['on', 'off'], 'on') === 'on',
    trustedProxies: readProxies(variable('CRUMBTRAIL_TRUSTED_PROXIES')),
    metricsToken: readMetricsToken(variable('CRUMBTRAIL_METRICS_TOKEN')),
    webhookUrl: readWebhookUrl(variable('CRUMBTRAIL_WEBHOOK_URL')),
    language: readChoice('CRUMBTRAIL_LANGUAGE', LANGUAGES, 'en'),
    log: {
      format: readChoice('CRUMBTRAIL_LOG_FORMAT', LOG_FORMATS, 'text'),
      level: readChoice('CRUMBTRAIL_LOG_LEVEL', LOG_LEVELS, 'info'),
      secrets: secretsIn(env),
    },
    rankedClock: rankedClock({
      ...readTime('CRUMBTRAIL_RANKED_MOVE_MS', 'moveMs'),
      ...readTime('CRUMBTRAIL_RANKED_WINDOW_MS', 'windowMs'),
    }),
  };
}

function readPort(value: string | undefined, source: string): number | null {
  if (value === undefined) return null;
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new UsageError(`${source} must be a number from 0 to 65535, not "${value}".`);
}

function readHost(value: string | undefined, source: string): string | undefined {
  if (value === undefined || isIP(value) || /^[\w-]+(\.[\w-]+)*\.?$/.test(value)) return value;
  throw new UsageError(`${source} must be an address or a host name, with no scheme or port, not "${value}".`);
}

function readProxies(value: string | undefined): Subnet[] {
  return (value?.split(',') ?? []).flatMap((entry) => {
    const subnets = readSubnets(entry.trim());
    if (subnets) return subnets;
    const forms = 'addresses, ranges such as 10.0.0.0/8, "loopback" or "private"';
    throw new UsageError(`CRUMBTRAIL_TRUSTED_PROXIES must list ${forms}, not "${entry.trim()}".`);
  });
}

// No message from here on repeats its value, which may hold a secret.

function readDatabaseUrl(value: string | undefined): string | null {
  if (value === undefined) return null;
  if (!/^postgres(ql)?:\/\//.test(value)) throw new UsageError('DATABASE_URL must start with postgres://');
  if (parseDatabaseUrl(value)) return value;
  throw new UsageError('DATABASE_URL cannot be read. Check its port, and percent-encode any / ? or # in its password.');
}

/** The driver takes a user with no host, for a local socket, which no URL may have. */
function parseDatabaseUrl(value: string): URL | null {
  const readable = [value, value.replace('@/', '@localhost/')].find((spelling) => URL.canParse(spelling));
  return readable === undefined ? null : new URL(readable);
}

function readAdminPassword(value: string | undefined): string | null {
  if (!value || hasPasswordLength(value)) return value || null;
  const { min, max } = PASSWORD_LENGTH;
  throw new UsageError(`CRUMBTRAIL_ADMIN_PASSWORD must be ${min} to ${max} characters.`);
}

function readMetricsToken(value: string | undefined): string | null {
  if (value === undefined || (value.length >= SHORTEST_METRICS_TOKEN && /^[!-~]+$/.test(value))) return value ?? null;
  throw new UsageError(
    `CRUMBTRAIL_METRICS_TOKEN must be ${SHORTEST_METRICS_TOKEN} or more ASCII characters, with no spaces.`,
  );
}

function readWebhookUrl(value: string | undefined): string | null {
  if (value === undefined) return null;
  if (/^https?:\/\/\S+$/i.test(value) && URL.canParse(value)) return value;
  throw new UsageError(
    'CRUMBTRAIL_WEBHOOK_URL must be an http or https address, such as https://discord.com/api/webhooks/ID/TOKEN.',
  );
}

function secretsIn(env: NodeJS.ProcessEnv): string[] {
  const database = parseDatabaseUrl(env.DATABASE_URL?.trim() ?? '');
  const encoded = database?.password ?? '';
  const named = Object.entries(env).flatMap(([name, value = '']) => (SECRET_VARIABLE.test(name) ? [value.trim()] : []));
  return [...named, encoded, unescape(encoded), database?.searchParams.get('password') ?? ''].filter(Boolean);
}

function readOrigin(value: string | undefined): string | null {
  if (value === undefined) return null;
  const url = URL.canParse(value) ? new URL(value) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new UsageError(`CRUMBTRAIL_PUBLIC_URL must be an address with no path, such as https://cards.example.`);
}
