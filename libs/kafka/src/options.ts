import type { ConnectionOptions } from 'node:tls';
import type { SASLOptions } from 'kafkajs';

export interface KafkaOptions {
  readonly brokers: readonly string[];
  /** Begins the name of every topic and consumer group. */
  readonly prefix: string;
  readonly tls: Pick<ConnectionOptions, 'ca' | 'cert' | 'key'> | null;
  readonly sasl: SASLOptions | null;
}
