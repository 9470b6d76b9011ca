import { weeklyStarts } from './tournament-setup';

it.each([
  ['into summer time', 'Europe/Warsaw', '2027-03-18T20:00', ['03-18T19:00', '03-25T19:00', '04-01T18:00']],
  ['out of it', 'America/New_York', '2027-10-29T19:30', ['10-29T23:30', '11-05T23:30', '11-13T00:30']],
  [
    'by half an hour, in the south',
    'Australia/Lord_Howe',
    '2027-03-27T20:00',
    ['03-27T09:00', '04-03T09:00', '04-10T09:30'],
  ],
  ['in a zone that has none', 'America/Sao_Paulo', '2027-02-13T20:00', ['02-13T23:00', '02-20T23:00', '02-27T23:00']],
  [
    'from a first night that is skipped',
    'Europe/Warsaw',
    '2027-03-28T02:30',
    ['03-28T01:30', '04-04T00:30', '04-11T00:30'],
  ],
  [
    'through a night that is repeated',
    'Europe/Warsaw',
    '2027-10-24T02:30',
    ['10-24T00:30', '10-31T00:30', '11-07T01:30'],
  ],
])('keeps a league’s local time %s', (_, zone, firstNight, expected) => {
  expect(weeklyStarts(firstNight, zone, 3)).toEqual(expected.map((time) => Date.parse(`2027-${time}Z`)));
});
