import { leaguePreview, tournamentPreview } from './tournament-previews';

const NIGHT = {
  ...{ name: '', game: 'popcorn', rated: false, rounds: 5, round: 2, status: 'open' },
  ...{ startsAt: Date.parse('2027-07-01T18:00Z'), timeZone: 'Europe/Warsaw', league: { night: 2, nights: 2 } },
};

it.each([
  ['en', 'Popcorn Sheep league, night 2 of 2', /^Popcorn Sheep, 5 rounds\. It starts on 1 July 2027.* 20:00 CEST\.$/],
  ['pl', 'Liga gry Popcorn Sheep, wieczór 2 z 2', /^Popcorn Sheep, 5 rund\. Początek: 1 lipca 2027.* 20:00 CEST\.$/],
  [
    'pt',
    'Liga de Popcorn Sheep, noite 2 de 2',
    /^Popcorn Sheep, 5 rodadas\. Começa em 1 de julho de 2027.* 20:00 GMT\+2\.$/,
  ],
])('gives a night with no name its league’s local time, in %s', (language, title, description) =>
  expect(tournamentPreview(NIGHT, language)).toEqual({ title, description: expect.stringMatching(description) }),
);

it.each([
  ['running', 'open', 'The next is on 1 July'],
  ['running', 'running', 'Night 2 is being played now.'],
  ['finished', 'cancelled', 'It is over.'],
  ['cancelled', 'cancelled', 'It was cancelled.'],
])('says of a %s league whose last night is %s: %s', (status, last, text) => {
  const nights = ['finished', last].map((own) => ({ ...NIGHT, status: own }));
  expect(leaguePreview({ ...NIGHT, status, nights }, 'en').description).toContain(`over 2 nights. ${text}`);
});
