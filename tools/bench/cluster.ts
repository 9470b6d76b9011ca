import { range } from '@crumbtrail/engine';
import { type TestServer, waitFor } from '@crumbtrail/testkit/services';
import { startNode } from './node';

/** Nodes of one site. With `brokers`, it resolves once all are on Kafka. */
export async function startNodes(count: number, databaseUrl: string, brokers: string | null): Promise<TestServer[]> {
  const env = brokers === null ? undefined : { KAFKA_BROKERS: brokers };
  const nodes = await Promise.all(range(count).map(() => startNode(databaseUrl, env)));
  if (env) await waitFor('Kafka', () => nodes.every(({ process }) => process.stderr.includes('Connected to Kafka')));
  return nodes;
}
