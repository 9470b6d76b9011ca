import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin } from 'kafkajs';

const HOUR_MS = 60 * 60 * 1000;
const LOOKS_FOR_LEADERS = 50;
const BETWEEN_LOOKS_MS = 100;

/** How each is made, where it does not exist yet. */
const TOPICS = {
  commits: { partitions: 6, retentionMs: 24 * HOUR_MS },
  public: { partitions: 6, retentionMs: 7 * 24 * HOUR_MS },
  changes: { partitions: 1, retentionMs: HOUR_MS },
};

export type TopicKind = keyof typeof TOPICS;

export function topicName(prefix: string, kind: TopicKind): string {
  return `${prefix}.${kind}`;
}

export async function ensureTopics(admin: Admin, prefix: string): Promise<void> {
  const wanted = Object.entries(TOPICS).map(([kind, { partitions, retentionMs }]) => ({
    topic: topicName(prefix, kind as TopicKind),
    numPartitions: partitions,
    configEntries: [{ name: 'retention.ms', value: String(retentionMs) }],
  }));
  const existing = await admin.listTopics();
  const missing = wanted.filter(({ topic }) => !existing.includes(topic));
  // kafkajs's own wait for leaders throws if the broker has not yet learnt of the topic that it has just made.
  if (missing.length > 0) await admin.createTopics({ topics: missing, waitForLeaders: false });
  const names = wanted.map(({ topic }) => topic);
  for (let look = 0; look < LOOKS_FOR_LEADERS; look++) {
    if (await haveLeaders(admin, names)) return;
    await sleep(BETWEEN_LOOKS_MS);
  }
  throw new Error(`Some partition of ${names.join(', ')} has no leader`);
}

async function haveLeaders(admin: Admin, names: string[]): Promise<boolean> {
  try {
    const { topics } = await admin.fetchTopicMetadata({ topics: names });
    return topics.every(({ partitions }) => partitions.every(({ leader }) => leader >= 0));
  } catch (error) {
    if (/does not host this topic|no leader/i.test(String(error))) return false;
    throw error;
  }
}
