import { randomUUID } from 'node:crypto';
import { KafkaContainer } from '@testcontainers/kafka';
import { PostgreSqlContainer } from '@testcontainers/postgresql';
import { Kafka, logLevel } from 'kafkajs';
import { getContainerRuntimeClient, type StartedTestContainer } from 'testcontainers';
import { IMAGES } from './docker';
import type { TestKafka } from './kafka';
import { freePort } from './ports';
import type { TestPostgres } from './postgres';
import { query } from './query';
import { removeAtCleanUp } from './scratch';
import { waitFor } from './wait';

// Each container's port on the host is fixed, since Docker would choose another at every start.

const POSTGRES_PORT = 5432;
const KAFKA_PORT = 9093;

export async function startPostgresContainer(): Promise<TestPostgres> {
  const port = await freePort();
  const container = await new PostgreSqlContainer(IMAGES.postgres)
    .withUsername('postgres')
    .withDatabase('postgres')
    .withPassword(randomUUID())
    .withExposedPorts({ container: POSTGRES_PORT, host: port })
    .start();
  const url = container.getConnectionUri();
  const { halt, resume, remove } = await controlsOf(container, () => query(url, 'select 1'));
  return { url, port, query: (sql, values) => query(url, sql, values), crash: halt, restart: resume, stop: remove };
}

export async function startKafkaContainer(): Promise<TestKafka> {
  const port = await freePort();
  const container = await new FixedPortKafka(port)
    .withEnvironment({ KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false' })
    .start();
  const brokers = `${container.getHost()}:${port}`;
  const { halt, resume } = await controlsOf(container, () => findBroker(brokers));
  return { brokers, stop: halt, start: resume };
}

class FixedPortKafka extends KafkaContainer {
  constructor(private readonly hostPort: number) {
    super(IMAGES.kafka);
  }

  /** The module exposes its port again at this point, which would undo a binding made any earlier. */
  protected override async beforeContainerCreated(): Promise<void> {
    await super.beforeContainerCreated();
    this.withExposedPorts({ container: KAFKA_PORT, host: this.hostPort });
  }
}

/** A started container can be stopped only once by its own method, so halting and resuming go through the engine. */
async function controlsOf(
  container: StartedTestContainer,
  probe: () => Promise<unknown>,
): Promise<Record<'halt' | 'resume' | 'remove', () => Promise<void>>> {
  const remove = async (): Promise<void> => {
    await container.stop();
  };
  removeAtCleanUp(remove);
  const engine = (await getContainerRuntimeClient()).container;
  const handle = engine.getById(container.getId());
  const answers = (): Promise<boolean> =>
    probe().then(
      () => true,
      () => false,
    );
  const halt = (): Promise<void> => engine.stop(handle, { timeout: 0 });
  const resume = async (): Promise<void> => {
    await halt();
    await engine.start(handle);
    await waitFor(`${container.getName()} to start again`, answers);
  };
  await waitFor(`${container.getName()} to start`, answers);
  return { halt, resume, remove };
}

async function findBroker(address: string): Promise<void> {
  const admin = new Kafka({ brokers: [address], logLevel: logLevel.NOTHING, retry: { retries: 0 } }).admin();
  try {
    await admin.connect();
    if ((await admin.describeCluster()).brokers.length === 0) throw new Error('The broker has not registered yet');
  } finally {
    await admin.disconnect();
  }
}
