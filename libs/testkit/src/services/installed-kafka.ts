import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { TestKafka } from './kafka';
import { freePort } from './ports';
import { findProgram } from './programs';
import { type Child, startChild, temporaryFolder } from './scratch';
import { waitFor } from './wait';

const VERSION = '4.1.0';
/** Where tools/kafka/pom.xml puts them. */
const JARS = join(homedir(), '.cache', 'crumbtrail', `kafka-${VERSION}`);
const CLUSTER_ID = 'Q3J1bWJ0cmFpbCB0ZXN0cw';
/** These flags favour a quick start, since a test's broker lives for about a minute. */
const JAVA_FLAGS = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];
const LOG_FLAGS = [
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

function isKafkaInstalled(): boolean {
  return findProgram('java') !== null && existsSync(join(JARS, `kafka_2.13-${VERSION}.jar`));
}

export interface GuardedKafka extends TestKafka {
  /** The settings of a node that signs in as `principal`, and has only the rights that a test grants. At `brokers` all is allowed. */
  readonly guardedEnv: Readonly<Record<string, string>>;
  readonly principal: string;
}

/** A broker with access control lists, and with these settings besides. */
export async function startGuardedKafka(settings: Readonly<Record<string, string | number>>): Promise<GuardedKafka> {
  const [username, password] = ['node', randomUUID()];
  const address = `127.0.0.1:${await freePort()}`;
  const kafka = await startInstalledKafka(address, {
    'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
    'super.users': 'User:ANONYMOUS',
    'sasl.enabled.mechanisms': 'PLAIN',
    'listener.name.sasl_plaintext.plain.sasl.jaas.config': `org.apache.kafka.common.security.plain.PlainLoginModule required user_${username}="${password}";`,
    ...settings,
  });
  const guardedEnv = {
    KAFKA_BROKERS: address,
    KAFKA_SASL_MECHANISM: 'plain',
    KAFKA_SASL_USERNAME: username,
    KAFKA_SASL_PASSWORD: password,
  };
  return { ...kafka, guardedEnv, principal: `User:${username}` };
}

/** Apache Kafka from its jars, as broker and controller in one, on free loopback ports. */
export async function startInstalledKafka(
  saslAddress: string | null = null,
  settings: Readonly<Record<string, string | number>> = {},
): Promise<TestKafka> {
  if (!isKafkaInstalled()) throw new Error('Kafka is not installed. With Java 17 and Maven: npm run fetch-kafka');
  const folder = temporaryFolder();
  const brokers = `127.0.0.1:${await freePort()}`;
  const file = join(folder, 'server.properties');
  const more = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(file, properties(brokers, `127.0.0.1:${await freePort()}`, saslAddress) + more.join(''));
  const java = (...args: string[]): Child =>
    startChild('java', [...JAVA_FLAGS, ...LOG_FLAGS, '-cp', join(JARS, '*'), ...args], { cwd: folder });

  let child = java('kafka.tools.StorageTool', 'format', '-t', CLUSTER_ID, '-c', file);
  if ((await child.ended()) !== 0) throw new Error(`Kafka could not format its folder:\n${child.stderr}`);
  const stop = async (): Promise<void> => {
    await child.end('SIGKILL');
  };
  const start = async (): Promise<void> => {
    await stop();
    child = java('kafka.Kafka', file);
    await waitFor('Kafka to start', () => {
      if (child.status !== null) throw new Error(`Kafka ended with ${child.status}:\n${child.stderr}`);
      return child.stderr.includes('Kafka Server started');
    });
  };
  await start();
  return { brokers, stop, start };
}

function properties(broker: string, controller: string, saslAddress: string | null): string {
  const forClients = `PLAINTEXT://${broker}${saslAddress ? `,SASL_PLAINTEXT://${saslAddress}` : ''}`;
  return `process.roles=broker,controller
node.id=1
controller.quorum.voters=1@${controller}
controller.listener.names=CONTROLLER
listeners=${forClients},CONTROLLER://${controller}
advertised.listeners=${forClients}
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
log.dirs=data
offsets.topic.replication.factor=1
offsets.topic.num.partitions=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
group.initial.rebalance.delay.ms=0
auto.create.topics.enable=false
log.cleaner.dedupe.buffer.size=4194304
# A killed broker may register again only once its last session has run out.
broker.heartbeat.interval.ms=500
broker.session.timeout.ms=4000
`;
}
