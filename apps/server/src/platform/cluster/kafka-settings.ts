import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { KafkaOptions } from '@crumbtrail/kafka';
import { messageOf, UsageError } from '../command-errors';

const MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

/** Null without `KAFKA_BROKERS`. */
export function readKafkaSettings(env: NodeJS.ProcessEnv): KafkaOptions | null {
  const brokers = variable(env, 'KAFKA_BROKERS');
  if (brokers === undefined) return null;
  const prefix = variable(env, 'KAFKA_TOPIC_PREFIX') ?? 'crumbtrail';
  if (!/^[\w.-]{1,100}$/.test(prefix))
    throw new UsageError(`KAFKA_TOPIC_PREFIX must be up to 100 letters, digits, dots, dashes and underscores.`);
  return { brokers: brokers.split(',').map(readBroker), prefix, tls: readTls(env), sasl: readSasl(env) };
}

function variable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

/** The error does not repeat the value, which may be a URL with a password in it. */
function readBroker(text: string): string {
  const port = Number(/^[\w.-]+:(\d{1,5})$/.exec(text.trim())?.[1]);
  if (port >= 1 && port <= 65_535) return text.trim();
  throw new UsageError('KAFKA_BROKERS must be a list of host:port, such as kafka-1:9092,kafka-2:9092.');
}

function readTls(env: NodeJS.ProcessEnv): KafkaOptions['tls'] {
  const mode = variable(env, 'KAFKA_TLS') ?? 'off';
  if (mode !== 'on' && mode !== 'off') throw new UsageError(`KAFKA_TLS must be on or off, not "${mode}".`);
  const [ca, cert, key] = ['KAFKA_TLS_CA_FILE', 'KAFKA_TLS_CERT_FILE', 'KAFKA_TLS_KEY_FILE'].map((name) => {
    const path = variable(env, name);
    if (path !== undefined && mode === 'off') throw new UsageError(`${name} needs KAFKA_TLS=on.`);
    return path === undefined ? undefined : readPem(name, path);
  });
  if (mode === 'off') return null;
  if (!cert !== !key) throw new UsageError('KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE must be set together.');
  try {
    createSecureContext({ ca, cert, key });
  } catch (error) {
    throw new UsageError(`KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE cannot be used: ${messageOf(error)}`);
  }
  return { ca, cert, key };
}

function readPem(name: string, path: string): string {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new UsageError(`${name} cannot be read: ${messageOf(error)}`);
  }
  if (!text.includes('-----BEGIN ')) throw new UsageError(`${name} must name a PEM file.`);
  return text;
}

function readSasl(env: NodeJS.ProcessEnv): KafkaOptions['sasl'] {
  const asked = variable(env, 'KAFKA_SASL_MECHANISM');
  const username = variable(env, 'KAFKA_SASL_USERNAME');
  const password = env.KAFKA_SASL_PASSWORD;
  if (!asked && !username && !password) return null;
  const mechanism = MECHANISMS.find((known) => known === asked?.toLowerCase());
  if (!mechanism) throw new UsageError(`KAFKA_SASL_MECHANISM must be one of ${MECHANISMS.join(', ')}.`);
  if (!username) throw new UsageError('KAFKA_SASL_USERNAME must be set to use SASL.');
  if (!password) throw new UsageError('KAFKA_SASL_PASSWORD must be set to use SASL.');
  return { mechanism, username, password };
}
