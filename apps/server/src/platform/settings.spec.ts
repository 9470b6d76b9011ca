import { readSettings } from './settings';

it.each([
  ['PORT', 'eighty'],
  ['HOST', 'http://cards.example'],
  ['HOST', 'localhost:3000'],
  ['CRUMBTRAIL_PUBLIC_URL', 'https://cards.example/play'],
  ['CRUMBTRAIL_RANKED_MOVE_MS', '5'],
  ['CRUMBTRAIL_RANKED_WINDOW_MS', 'long'],
  ['CRUMBTRAIL_RATE_LIMITS', 'false'],
  ['CRUMBTRAIL_LOG_FORMAT', 'xml'],
  ['CRUMBTRAIL_LOG_LEVEL', 'loud'],
  ['CRUMBTRAIL_LANGUAGE', 'de'],
  ...['true', '*', 'proxy', '10.0.0.0/33', '0.0.0.0/0', '10.0.0.1,'].map((value) => [
    'CRUMBTRAIL_TRUSTED_PROXIES',
    value,
  ]),
])('names %s when it is "%s"', (name, value) => {
  expect(() => readSettings({}, { [name]: value })).toThrow(new RegExp(`^${name} `));
});

it.each([
  ['DATABASE_URL', 'mysql://ada:hunter2@db/cards'],
  ['DATABASE_URL', 'postgres://ada:hunter2@db:port/cards'],
  ['CRUMBTRAIL_ADMIN_PASSWORD', 'hunter2'],
  ['CRUMBTRAIL_METRICS_TOKEN', 'hunter2'],
  ['CRUMBTRAIL_METRICS_TOKEN', 'hunter2 with spaces in it'],
  ['CRUMBTRAIL_WEBHOOK_URL', 'chat.example/hunter2'],
  ['CRUMBTRAIL_WEBHOOK_URL', 'ftp://chat.example/hunter2'],
  ['CRUMBTRAIL_WEBHOOK_URL', 'https://chat.example:port/hunter2'],
  ['CRUMBTRAIL_WEBHOOK_URL', 'https://chat.example/hunter2 # a comment'],
])('names %s when it is "%s", and does not repeat it', (name, value) => {
  expect(() => readSettings({}, { [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
});

it.each(['postgres://ada@/cards?host=/run/postgresql', 'postgresql:///cards', 'postgres://ada:100%@[::1]:5432/cards'])(
  'takes the database %s',
  (url) => expect(readSettings({}, { DATABASE_URL: url }).databaseUrl).toBe(url),
);

it('takes an empty variable as an unset one', () => {
  const names = [
    'HOST',
    'DATABASE_URL',
    'CRUMBTRAIL_ADMIN_PASSWORD',
    'CRUMBTRAIL_METRICS_TOKEN',
    'CRUMBTRAIL_TRUSTED_PROXIES',
    'CRUMBTRAIL_LOG_FORMAT',
    'CRUMBTRAIL_WEBHOOK_URL',
  ];
  expect(readSettings({}, Object.fromEntries(names.map((name) => [name, ''])))).toEqual(readSettings({}, {}));
});
