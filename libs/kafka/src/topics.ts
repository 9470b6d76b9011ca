import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin, ITopicConfig } from 'kafkajs';
import { withMissingRight } from './rights';
import { type RequiredSetting, ensureSettings, requiredSettings } from './topic-settings';

const HOUR_MS = 60 * 60 * 1000;
const LEADER_POLLS = 50;
const LEADER_POLL_MS = 100;

const TOPICS = {
  commits: { partitions: 6, retentionMs: 24 * HOUR_MS, segmentMs: HOUR_MS },
  public: { partitions: 6, retentionMs: 7 * 24 * HOUR_MS, segmentMs: 24 * HOUR_MS },
  changes: { partitions: 1, retentionMs: HOUR_MS, segmentMs: HOUR_MS },
};

export type TopicKind = keyof typeof TOPICS;

export function topicName(prefix: string, kind: TopicKind): string {
  return `${prefix}.${kind}`;
}

/** Creates missing topics and fixes the others' settings. A failure to fix one is returned as a warning. */
export async function ensureTopics(admin: Admin, prefix: string): Promise<string[]> {
  const wanted = Object.entries(TOPICS).map(([kind, { partitions, retentionMs, segmentMs }]) => ({
    topic: topicName(prefix, kind as TopicKind),
    numPartitions: partitions,
    retention: { name: 'retention.ms', value: String(retentionMs) },
    required: requiredSettings(segmentMs),
  }));
  const existing = await admin.listTopics();
  for (const { topic, numPartitions, retention, required } of wanted) {
    if (!existing.includes(topic))
      await createTopic(admin, { topic, numPartitions, configEntries: [retention, ...required] });
  }
  const names = wanted.map(({ topic }) => topic);
  await waitForLeaders(admin, names);
  const warnings: string[] = [];
  for (const { topic, required } of wanted.filter(({ topic }) => existing.includes(topic))) {
    await ensureSettings(admin, topic, required).catch((error: unknown) =>
      warnings.push(settingsWarning(topic, required, error)),
    );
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
    throw withMissingRight(reason, 'Create (or Describe, if it exists)', [config.topic]);
  }
}

function settingsWarning(topic: string, required: readonly RequiredSetting[], error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  const settings = required.map(({ name, value }) => `${name}=${value}`).join(',');
  return `Cannot make sure that Kafka's topic ${topic} has ${settings}, so its messages may be kept too long or be unreadable: ${reason}`;
}

async function waitForLeaders(admin: Admin, names: string[]): Promise<void> {
  for (let poll = 0; poll < LEADER_POLLS; poll++) {
    if (await haveLeaders(admin, names)) return;
    await sleep(LEADER_POLL_MS);
  }
  throw new Error(`Some partition of ${names.join(', ')} has no leader`);
}

async function haveLeaders(admin: Admin, names: string[]): Promise<boolean> {
  try {
    const { topics } = await admin.fetchTopicMetadata({ topics: names });
    return topics.every(({ partitions }) => partitions.every(({ leader }) => leader >= 0));
  } catch (error) {
    if (/does not host this topic|no leader/i.test(String(error))) return false;
    throw withMissingRight(error, 'Describe', names);
  }
}
