import { type Admin, ConfigResourceTypes, ConfigSource, type IResourceConfigEntry } from 'kafkajs';
import { withMissingRight } from './rights';

/** The codecs that kafkajs can read. With `producer` a message stays as it was sent. */
const READABLE_COMPRESSION = ['producer', 'uncompressed', 'gzip'];

/** A topic setting for which the broker's default may be unsuitable. */
export interface RequiredSetting extends IResourceConfigEntry {
  readonly accepts: (value: string) => boolean;
}

export function requiredSettings(segmentMs: number): RequiredSetting[] {
  return [
    { name: 'compression.type', value: 'producer', accepts: (value) => READABLE_COMPRESSION.includes(value) },
    // Kafka deletes only whole segments, so a message can outlive its retention by up to `segment.ms`.
    { name: 'segment.ms', value: String(segmentMs), accepts: (value) => Number(value) <= segmentMs },
    // Compaction alone would keep each match's last message for ever.
    { name: 'cleanup.policy', value: 'delete', accepts: (value) => value.includes('delete') },
  ];
}

/** Overrides the unsuitable settings that a topic inherits from the broker. The topic's own settings stay. */
export async function ensureSettings(admin: Admin, topic: string, required: readonly RequiredSetting[]): Promise<void> {
  const resource = { type: ConfigResourceTypes.TOPIC, name: topic };
  const { resources } = await admin
    .describeConfigs({ resources: [resource], includeSynonyms: false })
    .catch((error: unknown) => {
      throw withMissingRight(error, 'DescribeConfigs', [topic]);
    });
  const entries = resources.flatMap(({ configEntries }) => configEntries);
  const own = entries.filter(({ configSource }) => configSource === ConfigSource.TOPIC_CONFIG);
  const inherited = entries.filter((entry) => !own.includes(entry));
  const needed = required.filter(({ name, accepts }) =>
    inherited.some(({ configName, configValue }) => configName === name && !accepts(configValue)),
  );
  if (needed.length === 0) return;
  // The only request that kafkajs has replaces all of a topic's settings, so its own are sent again.
  if (own.some(({ isSensitive }) => isSensitive)) throw new Error('It has a secret setting, which a change would lose');
  const kept = own.map(({ configName: name, configValue: value }) => ({ name, value }));
  await admin
    .alterConfigs({ resources: [{ ...resource, configEntries: [...kept, ...needed] }], validateOnly: false })
    .catch((error: unknown) => {
      throw withMissingRight(error, 'AlterConfigs', [topic]);
    });
}
