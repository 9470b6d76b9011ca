import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin, ITopicConfig } from 'kafkajs';
import { namingTopicRight } from './rights';
import { type Pin, pinSettings, pinsFor } from './topic-settings';

const HOUR_MS = 60 * 60 * 1000;
const LOOKS_FOR_LEADERS = 50;
const BETWEEN_LOOKS_MS = 100;

const TOPICS = {
  commits: { partitions: 6, retentionMs: 24 * HOUR_MS, segmentMs: HOUR_MS },
  public: { partitions: 6, retentionMs: 7 * 24 * HOUR_MS, segmentMs: 24 * HOUR_MS },
  changes: { partitions: 1, retentionMs: HOUR_MS, segmentMs: HOUR_MS },
};

export type TopicKind = keyof typeof TOPICS;

export function topicName(prefix: string, kind: TopicKind): string {
  return `${prefix}.${kind}`;
}

/** Makes the topics that are missing, and mends the settings of the others. A site works unmended, so it returns warnings of that. */
export async function ensureTopics(admin: Admin, prefix: string): Promise<string[]> {
  const wanted = Object.entries(TOPICS).map(([kind, { partitions, retentionMs, segmentMs }]) => ({
    topic: topicName(prefix, kind as TopicKind),
    numPartitions: partitions,
    retention: { name: 'retention.ms', value: String(retentionMs) },
    pins: pinsFor(segmentMs),
  }));
  const existing = await admin.listTopics();
  for (const { topic, numPartitions, retention, pins } of wanted) {
    if (!existing.includes(topic))
      await createTopic(admin, { topic, numPartitions, configEntries: [retention, ...pins] });
  }
  const names = wanted.map(({ topic }) => topic);
  await waitForLeaders(admin, names);
  const warnings: string[] = [];
  for (const { topic, pins } of wanted.filter(({ topic }) => existing.includes(topic))) {
    await pinSettings(admin, topic, pins).catch((error: unknown) => warnings.push(adviceOn(topic, pins, error)));
  }
  return warnings;
}

async function createTopic(admin: Admin, config: ITopicConfig): Promise<void> {
  try {
    // kafkajs's own wait for leaders throws if the broker has not yet learnt of the topic that it has just made.
    await admin.createTopics({ topics: [config], waitForLeaders: false });
  } catch (error) {
    // The broker's reason is inside. A topic that may not be described seems to be missing.
    const reason = (error as { errors?: unknown[] }).errors?.[0] ?? error;
    throw namingTopicRight(reason, 'Create (or Describe, if it exists)', [config.topic]);
  }
}

function adviceOn(topic: string, pins: readonly Pin[], error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  const settings = pins.map(({ name, value }) => `${name}=${value}`).join(',');
  return `Cannot make sure that Kafka's topic ${topic} has ${settings}, so its messages may be kept too long or be unreadable: ${reason}`;
}

async function waitForLeaders(admin: Admin, names: string[]): Promise<void> {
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
    throw namingTopicRight(error, 'Describe', names);
  }
}
