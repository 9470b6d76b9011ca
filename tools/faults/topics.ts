import { randomUUID } from 'node:crypto';
import type { Logged } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { Kafka, logLevel } from 'kafkajs';

const COMMITS = 'crumbtrail.commits';
const PUBLIC = 'crumbtrail.public';

interface Sent {
  readonly commits: number[];
  readonly publicEvents: Logged[];
}

/** All that the two topics hold, by match. It reads them as docs/kafka.md describes, with none of the nodes' code. */
export async function readTopics(brokers: string): Promise<Map<string, Sent>> {
  const kafka = new Kafka({ brokers: [brokers], logLevel: logLevel.NOTHING, retry: { retries: 10 } });
  const admin = kafka.admin();
  const consumer = kafka.consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 });
  const byMatch = new Map<string, Sent>();
  const unread = new Map<string, number>();
  try {
    await admin.connect();
    for (const topic of [COMMITS, PUBLIC])
      for (const { partition, high } of await admin.fetchTopicOffsets(topic))
        if (Number(high) > 0) unread.set(`${topic} ${partition}`, Number(high) - 1);

    await consumer.connect();
    await consumer.subscribe({ topics: [COMMITS, PUBLIC], fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachBatch: ({ batch }) => {
        for (const { key, value } of batch.messages) {
          const sent = byMatch.get(String(key)) ?? { commits: [], publicEvents: [] };
          byMatch.set(String(key), sent);
          const message = JSON.parse(String(value)) as { commit: { number: number }; events: Logged[] };
          if (batch.topic === COMMITS) sent.commits.push(message.commit.number);
          else sent.publicEvents.push(...message.events);
        }
        const partition = `${batch.topic} ${batch.partition}`;
        if (Number(batch.lastOffset()) >= (unread.get(partition) ?? 0)) unread.delete(partition);
        return Promise.resolve();
      },
    });
    await waitFor('the end of the topics', () => unread.size === 0);
    return byMatch;
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}
