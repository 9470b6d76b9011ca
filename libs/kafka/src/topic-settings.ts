import { type Admin, ConfigResourceTypes, ConfigSource, type IResourceConfigEntry } from 'kafkajs';
import { namingTopicRight } from './rights';

/** The codecs that kafkajs can read. With `producer` a message stays as it was sent. */
const READABLE_COMPRESSION = ['producer', 'uncompressed', 'gzip'];

/** A setting of a topic for which the broker's default may not do. */
export interface Pin extends IResourceConfigEntry {
  readonly accepts: (value: string) => boolean;
}

export function pinsFor(segmentMs: number): Pin[] {
  return [
    { name: 'compression.type', value: 'producer', accepts: (value) => READABLE_COMPRESSION.includes(value) },
    // Kafka deletes only whole segments, so a message outstays its retention by as long as a segment is written to.
    { name: 'segment.ms', value: String(segmentMs), accepts: (value) => Number(value) <= segmentMs },
    // Compaction alone would keep each match's last message for ever.
    { name: 'cleanup.policy', value: 'delete', accepts: (value) => value.includes('delete') },
  ];
}

/** Pins what an existing topic inherits from the broker, where that will not do. What is set on the topic itself stays. */
export async function pinSettings(admin: Admin, topic: string, pins: readonly Pin[]): Promise<void> {
  const resource = { type: ConfigResourceTypes.TOPIC, name: topic };
  const { resources } = await admin
    .describeConfigs({ resources: [resource], includeSynonyms: false })
    .catch((error: unknown) => {
      throw namingTopicRight(error, 'DescribeConfigs', [topic]);
    });
  const entries = resources.flatMap(({ configEntries }) => configEntries);
  const own = entries.filter(({ configSource }) => configSource === ConfigSource.TOPIC_CONFIG);
  const inherited = entries.filter((entry) => !own.includes(entry));
  const needed = pins.filter(({ name, accepts }) =>
    inherited.some(({ configName, configValue }) => configName === name && !accepts(configValue)),
  );
  if (needed.length === 0) return;
  // The only request that kafkajs has replaces all of a topic's settings, so its own are sent again.
  if (own.some(({ isSensitive }) => isSensitive)) throw new Error('It has a secret setting, which a change would lose');
  const kept = own.map(({ configName: name, configValue: value }) => ({ name, value }));
  await admin
    .alterConfigs({ resources: [{ ...resource, configEntries: [...kept, ...needed] }], validateOnly: false })
    .catch((error: unknown) => {
      throw namingTopicRight(error, 'AlterConfigs', [topic]);
    });
}
