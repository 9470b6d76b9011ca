import { podiumMessage, startMessage } from './news-messages';
import { podiumOf } from './podiums';

const NOW = 1e12;
const STORY = {
  ...{ tournamentId: 't', isSeason: false, organiserId: 'Org', openedAt: NOW, endedAt: NOW, league: null },
  ...{ name: '', game: 'popcorn', rated: true, rounds: 3, round: 1, status: 'running' },
};
const tellingIn = (language, now = NOW) => ({
  site: { name: 'Den', origin: 'https://den.example', language },
  whoIs: (name) => ({ name }),
  now,
});
const row = (id, rank, points = 100, matches = 1) => ({ id, rank, points, matches });

it.each([
  ['en', '“Popcorn Sheep tournament” has started. Popcorn Sheep, 3 rounds, rated.\nWatch, or enter'],
  ['pl', 'Rozgrywki „Turniej gry Popcorn Sheep” właśnie trwają. Popcorn Sheep, 3 rundy, partie rankingowe.\nOglądaj'],
  ['pt', '“Torneio de Popcorn Sheep” começou. Popcorn Sheep, 3 rodadas, partidas ranqueadas.\nAssista'],
])('tells of a start with no name, in %s', (language, text) =>
  expect(startMessage(STORY, tellingIn(language)).content).toContain(text),
);

it.each([
  ['en', 'A and B won the season of “Cup”.\n🥇 A and B\n🥉 C, D, E, F, G and 2 others\nStandings and replays on'],
  [
    'pl',
    'A i B wygrywają sezon rozgrywek „Cup”.\n🥇 A i B\n🥉 C, D, E, F, G i 2 inne osoby\nTabela i powtórki na stronie',
  ],
  [
    'pt',
    'A e B venceram a temporada de “Cup”.\n🥇 A e B\n🥉 C, D, E, F, G e outras 2 pessoas\nClassificação e replays em',
  ],
])('tells of a season with ties, in %s', (language, text) => {
  const podium = podiumOf([row('B', 1), row('A', 1), ...[...'IHGFEDC'].map((id) => row(id, 3)), row('J', 10)]);
  const season = { ...STORY, name: 'Cup', isSeason: true, league: { id: 'l', night: 1, nights: 4 } };
  expect(podiumMessage(season, podium, tellingIn(language)).content).toBe(`${text} Den: https://den.example/league/l`);
});

it('gives no medal to someone who has not played, or when nobody has a point', () => {
  expect(podiumOf([row('A', 1), row('B', 2, 0), row('C', 2, 0, 0)]).map(({ userIds }) => userIds)).toEqual([
    ['A'],
    ['B'],
  ]);
  expect(podiumOf([row('A', 1, 0), row('B', 1, 0)])).toEqual([]);
});

it('takes neither an old start, a later round, an old podium nor an empty one for news', () => {
  const [fresh, late, podium] = [tellingIn('en'), tellingIn('en', NOW + 11 * 60_000), podiumOf([row('A', 1)])];
  const areNews = (...messages) => messages.map(({ isNews }) => isNews);
  expect(
    areNews(startMessage(STORY, fresh), startMessage(STORY, late), startMessage({ ...STORY, round: 2 }, fresh)),
  ).toEqual([true, false, false]);
  expect(
    areNews(podiumMessage(STORY, podium, fresh), podiumMessage(STORY, podium, late), podiumMessage(STORY, [], fresh)),
  ).toEqual([true, false, false]);
});
