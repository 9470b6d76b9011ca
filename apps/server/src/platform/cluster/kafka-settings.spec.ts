import { UsageError } from '../command-errors';
import { readKafkaSettings } from './kafka-settings';

const read = (env) => readKafkaSettings({ KAFKA_BROKERS: 'kafka:9092', ...env });
const SASL = { KAFKA_SASL_MECHANISM: 'SCRAM-SHA-512', KAFKA_SASL_USERNAME: 'site', KAFKA_SASL_PASSWORD: ' hush ' };

it('needs only the brokers', () => {
  expect(read({ KAFKA_BROKERS: ' ' })).toBeNull();
  expect(read({ KAFKA_BROKERS: 'a:1, b.example:9092' })).toEqual({
    brokers: ['a:1', 'b.example:9092'],
    prefix: 'crumbtrail',
    tls: null,
    sasl: null,
  });
});

it('takes TLS and SASL', () => {
  expect(read({ KAFKA_TLS: 'on', ...SASL })).toMatchObject({
    tls: {},
    sasl: { mechanism: 'scram-sha-512', username: 'site', password: ' hush ' },
  });
});

it.each([
  ['KAFKA_BROKERS', { KAFKA_BROKERS: 'kafka' }],
  ['KAFKA_BROKERS', { KAFKA_BROKERS: 'kafka:9092,' }],
  ['KAFKA_BROKERS', { KAFKA_BROKERS: 'kafka:70000' }],
  ['KAFKA_BROKERS', { KAFKA_BROKERS: 'kafka://site:hush@kafka:9092' }],
  ['KAFKA_TOPIC_PREFIX', { KAFKA_TOPIC_PREFIX: 'my site' }],
  ['KAFKA_TLS', { KAFKA_TLS: 'yes' }],
  ['KAFKA_TLS=on', { KAFKA_TLS_CA_FILE: 'ca.pem' }],
  ['KAFKA_TLS_CA_FILE cannot be read', { KAFKA_TLS: 'on', KAFKA_TLS_CA_FILE: `${__dirname}/missing.pem` }],
  ['KAFKA_TLS_KEY_FILE must name a PEM', { KAFKA_TLS: 'on', KAFKA_TLS_KEY_FILE: `${__dirname}/cluster.ts` }],
  ['KAFKA_SASL_MECHANISM', { ...SASL, KAFKA_SASL_MECHANISM: 'gssapi' }],
  ['KAFKA_SASL_MECHANISM', { ...SASL, KAFKA_SASL_MECHANISM: '' }],
  ['KAFKA_SASL_USERNAME', { ...SASL, KAFKA_SASL_USERNAME: '' }],
  ['KAFKA_SASL_PASSWORD', { ...SASL, KAFKA_SASL_PASSWORD: '' }],
])('says %s, and no password, given %j', (words, env) => {
  expect(() => read(env)).toThrow(UsageError);
  expect(() => read(env)).toThrow(words);
  expect(() => read(env)).not.toThrow('hush');
});
