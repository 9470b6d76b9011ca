import { catalogue } from '@crumbtrail/ui';

export const operationsMessages = catalogue('operations', {
  en: {
    title: 'How the site is running',
    database: 'Database',
    'database.embedded': 'Embedded',
    'database.server': 'PostgreSQL',
    'database.detail': 'Version {version} · {megabytes, number, ::.#} MB · answers in {ms, number} ms',
    feed: 'Feed',
    'feed.in-process': 'In-process',
    'feed.in-process.detail': 'Events spread inside one node.',
    'feed.kafka': 'Kafka',
    'feed.kafka.detail': 'Connected.',
    'feed.down': 'Not answering. Play goes on, more slowly.',
    outbox: 'Outbox',
    'outbox.backlog': '{count, plural, =0 {Empty} other {# waiting}}',
    'outbox.kafka': 'What is committed and not yet sent to Kafka.',
    'outbox.in-process': 'Only Kafka needs it.',
    nodes: '{count, plural, one {# node} other {# nodes}}',
    'node.own': 'The node that answered',
    'node.other': 'Another node',
    'node.detail':
      'Started {startedAt, date, medium}, {startedAt, time, short} · seen {seconds, plural, =0 {just now} other {# s ago}}',
  },
});
