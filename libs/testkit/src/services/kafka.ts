import { canRunImage, IMAGES } from './docker';
import { startInstalledKafka } from './installed-kafka';

export interface TestKafka {
  /** As KAFKA_BROKERS takes it. */
  readonly brokers: string;
  /** Kills the server. The data stays, until `cleanUp`. */
  stop(): Promise<void>;
  /** Starts again on the same port and data. */
  start(): Promise<void>;
}

/** A throwaway broker that makes no topic unasked: in a container where Docker runs, or else from its jars. `cleanUp` ends it. */
export async function startKafka(): Promise<TestKafka> {
  return canRunImage(IMAGES.kafka) ? (await import('./containers')).startKafkaContainer() : startInstalledKafka();
}
