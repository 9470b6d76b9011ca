import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KafkaFeed } from '@crumbtrail/kafka';
import { startServer, waitFor } from '@crumbtrail/testkit/services';
import {
  AclOperationTypes,
  AclPermissionTypes,
  AclResourceTypes,
  ConfigResourceTypes,
  ConfigSource,
  ResourcePatternTypes,
} from 'kafkajs';
import { readKafkaSettings } from '../../src/platform/cluster/kafka-settings';
import { dealToGuests } from '../support/matches';
import { withAdmin, writeTo } from './topics';

const HOUR_MS = 3_600_000;
const DAY = { 'retention.ms': String(24 * HOUR_MS) };
const REQUIRED = { 'compression.type': 'producer', 'segment.ms': String(HOUR_MS), 'cleanup.policy': 'delete' };

/** Segments of a week are Kafka's own default. The last two have it look for old segments at once. */
export const UNSUITABLE_DEFAULTS = {
  'compression.type': 'lz4',
  'log.cleanup.policy': 'compact',
  'log.initial.task.delay.ms': 0,
  'log.retention.check.interval.ms': 1000,
};

/** Grants the rows of the table in docs/kafka.md, but for those that begin as in `Read group` or `Write topic .commits`. */
export async function grantDocumentedRights(broker, prefix, leftOut = []) {
  const docs = readFileSync(join(__dirname, '../../../../docs/kafka.md'), 'utf8');
  const acl = [...docs.matchAll(/^\| `(\w+)` +\| (topic|group) +\|([^|]+)/gm)].flatMap(([, operation, type, names]) =>
    [...names.matchAll(/`PREFIX(\.\w*)(\*?)`/g)]
      .filter(([, name]) => !leftOut.some((right) => `${operation} ${type} ${name}`.startsWith(right)))
      .map(([, name, star]) => ({
        principal: broker.principal,
        host: '*',
        permissionType: AclPermissionTypes.ALLOW,
        operation: AclOperationTypes[operation.replace(/\B[A-Z]/, '_$&').toUpperCase()],
        resourceType: AclResourceTypes[type.toUpperCase()],
        resourceName: prefix + name,
        resourcePatternType: star ? ResourcePatternTypes.PREFIXED : ResourcePatternTypes.LITERAL,
      })),
  );
  await withAdmin(broker, async (admin) => {
    await admin.createAcls({ acl });
    await waitFor('the rights to apply', async () => (await admin.describeAcls(acl.at(-1))).resources.length > 0);
  });
}

export function brokerTests(brokerOf, postgresOf) {
  const feeds = [];
  let sites = 0;
  afterEach(() => feeds.splice(0).forEach((feed) => feed.stop()));

  /** A prefix of its own. With `settings`, its topics exist already and have only those. */
  async function newSite({ without = [], settings = null } = {}) {
    const prefix = `other${++sites}`;
    await grantDocumentedRights(brokerOf(), prefix, without);
    if (!settings) return prefix;
    const configEntries = Object.entries(settings).map(([name, value]) => ({ name, value }));
    const topics = ['commits', 'changes', 'public'].map((kind) => ({ topic: `${prefix}.${kind}`, configEntries }));
    await withAdmin(brokerOf(), async (admin) => {
      await admin.createTopics({ topics, waitForLeaders: false });
      await waitFor('the topics', async () => (await admin.listTopics()).includes(`${prefix}.public`));
    });
    return prefix;
  }

  const envOf = (prefix) => ({ ...brokerOf().guardedEnv, KAFKA_TOPIC_PREFIX: prefix });

  /** On a topic that has only just been made, its first try can fail for a passing reason. */
  function startFeed(prefix) {
    const told = { changes: [], failures: [], warnings: [] };
    const feed = new KafkaFeed(readKafkaSettings(envOf(prefix)), `node${feeds.length}`, {
      onChanges: (changes) => told.changes.push(...changes),
      onDown: (reason) => told.failures.push(reason.message),
      onWarning: (message) => told.warnings.push(message),
      onUp: () => undefined,
    });
    feeds.push(feed);
    feed.start();
    return { feed, ...told };
  }

  async function expectOwnSettings(topic, expected) {
    const resources = [{ type: ConfigResourceTypes.TOPIC, name: topic }];
    const described = await withAdmin(brokerOf(), (admin) => admin.describeConfigs({ resources }));
    const own = described.resources[0].configEntries.filter(
      (entry) => entry.configSource === ConfigSource.TOPIC_CONFIG,
    );
    expect(Object.fromEntries(own.map((entry) => [entry.configName, entry.configValue]))).toEqual(expected);
  }

  it.each([
    ['new topics', null],
    ['topics that were made with only a retention', DAY],
  ])('exchange moves on %s, and delete a day-old hand while play goes on', async (_, settings) => {
    const prefix = await newSite({ settings });
    const [one, other] = [startFeed(prefix), startFeed(prefix)];
    await waitFor('the news', async () => (await one.feed.sendChanges(['lobby'])) && other.changes.includes('lobby'));
    expect([...one.warnings, ...other.warnings]).toEqual([]);
    const topic = `${prefix}.commits`;
    await expectOwnSettings(topic, { ...DAY, ...REQUIRED });

    for (const { feed } of [one, other]) feed.stop();
    for (const hoursAgo of [26, 0])
      await writeTo(brokerOf(), topic, [
        { partition: 0, key: 'a', value: '', timestamp: Date.now() - hoursAgo * HOUR_MS },
      ]);
    await withAdmin(brokerOf(), (admin) =>
      waitFor('the older to go', async () =>
        (await admin.fetchTopicOffsets(topic)).some(({ low, high }) => low === '1' && high === '2'),
      ),
    );
  });

  it('keep what the host has set on a topic, and say what to do about a codec that they cannot read', async () => {
    const settings = { 'compression.type': 'lz4', 'segment.ms': String(48 * HOUR_MS), 'max.message.bytes': '2000000' };
    const prefix = await newSite({ settings });
    const { feed, failures } = startFeed(prefix);
    await waitFor('the advice', async () => {
      await feed.sendChanges(['lobby']);
      return failures.some((failure) => failure.includes('Set compression.type=producer'));
    });
    await expectOwnSettings(`${prefix}.commits`, { ...settings, 'cleanup.policy': 'delete' });
  });

  it.each([
    ['Create topic', /right Create .*on the topic other\d+\.commits$/],
    ['Write topic .public', /right Describe on the topic .*other\d+\.public/],
    ['Read topic', /right Read on the topic other\d+\.commits or other\d+\.changes$/],
    ['Read group', /right Read on the groups whose names begin with "other\d+\."$/],
  ])('cannot connect without the right %s, and name it', async (right, words) => {
    const { failures } = startFeed(await newSite({ without: [right] }));
    expect(await waitFor('a refusal', () => failures.find((failure) => failure.includes('lacks')))).toMatch(words);
  });

  it('connect to topics that exist with the rights to read and write alone, and warn of their settings', async () => {
    const without = ['Create topic', 'DescribeConfigs topic', 'AlterConfigs topic'];
    const { feed, warnings } = startFeed(await newSite({ without, settings: DAY }));
    await waitFor('the feed to be up', () => feed.isUp);
    expect(warnings).toEqual(Array(3).fill(expect.stringMatching(/segment\.ms=\d+.*lacks the right DescribeConfigs/)));
  });

  it('log the missing rights to write and to change settings, and play on', async () => {
    const prefix = await newSite({ without: ['Write topic .commits', 'AlterConfigs topic'], settings: DAY });
    await postgresOf().query(`create database ${prefix}`);
    const databaseUrl = Object.assign(new URL(postgresOf().url), { pathname: prefix }).href;
    const server = await startServer({ env: envOf(prefix), databaseUrl });
    try {
      await dealToGuests(server);
      await waitFor('the refusal', () => server.process.stderr.includes(`right Write on the topic ${prefix}.commits`));
      expect(server.process.stderr).toContain(`lacks the right AlterConfigs on the topic ${prefix}.commits`);
      await dealToGuests(server);
    } finally {
      await server.stop();
    }
  });
}
