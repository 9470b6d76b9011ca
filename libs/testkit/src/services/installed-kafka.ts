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
/** A broker that lives for a minute is best served by a quick start. */
const JAVA_FLAGS = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];
const LOG_FLAGS = [
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

export function isKafkaInstalled(): boolean {
  return findProgram('java') !== null && existsSync(join(JARS, `kafka_2.13-${VERSION}.jar`));
}

/** Apache Kafka from its jars, as broker and controller in one, on free loopback ports. */
export async function startInstalledKafka(): Promise<TestKafka> {
  if (!isKafkaInstalled()) throw new Error('Kafka is not installed. With Java 17 and Maven: npm run fetch-kafka');
  const folder = temporaryFolder();
  const brokers = `127.0.0.1:${await freePort()}`;
  const file = join(folder, 'server.properties');
  writeFileSync(file, properties(brokers, `127.0.0.1:${await freePort()}`));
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

function properties(broker: string, controller: string): string {
  return `process.roles=broker,controller
node.id=1
controller.quorum.voters=1@${controller}
controller.listener.names=CONTROLLER
listeners=PLAINTEXT://${broker},CONTROLLER://${controller}
advertised.listeners=PLAINTEXT://${broker}
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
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
