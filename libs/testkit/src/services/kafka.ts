import { isKafkaInstalled, startInstalledKafka } from './installed-kafka';

export interface TestKafka {
  /** As KAFKA_BROKERS takes it. */
  readonly brokers: string;
  /** Goes away with no warning. The data stays, until `cleanUp`. */
  stop(): Promise<void>;
  /** Starts again on the same port and data. */
  start(): Promise<void>;
}

export function hasKafka(): boolean {
  return isKafkaInstalled();
}

/** A throwaway broker of one node, which makes no topic unasked. `cleanUp` ends it. */
export function startKafka(): Promise<TestKafka> {
  return startInstalledKafka();
}
