import { canRunImage, IMAGES } from './docker';
import { isKafkaInstalled, startInstalledKafka } from './installed-kafka';
import { IS_QUICK_RUN } from './quick-run';

export interface TestKafka {
  /** As KAFKA_BROKERS takes it. */
  readonly brokers: string;
  /** Goes away with no warning. The data stays, until `cleanUp`. */
  stop(): Promise<void>;
  /** Starts again on the same port and data. */
  start(): Promise<void>;
}

export function hasKafka(): boolean {
  return !IS_QUICK_RUN && (isKafkaInstalled() || canRunImage(IMAGES.kafka));
}

/** A throwaway broker that makes no topic unasked: in a container where Docker runs, or else from its jars. `cleanUp` ends it. */
export async function startKafka(): Promise<TestKafka> {
  return canRunImage(IMAGES.kafka) ? (await import('./containers')).startKafkaContainer() : startInstalledKafka();
}
