import { callText } from './call-text';

const [ada, bob] = [{ name: 'ada' }, { name: 'Bob' }];
const textOf = (state, language) =>
  callText(
    { game: 'popcorn', path: '/a', ranked: false, ...state },
    { name: 'Den', origin: 'https://den.example', language },
  );

it.each([
  ['en', 'Somebody is looking for Popcorn Sheep, 7 of 7. Also here: Bob and 5 others.\nJoin on Den'],
  [
    'pl',
    'Ktoś szuka chętnych do gry Popcorn Sheep, 7 z 7. Na miejscu także: Bob i 5 innych osób.\nDołącz na stronie Den',
  ],
  ['pt', 'Alguém procura gente para Popcorn Sheep, 7 de 7. Também aqui: Bob e outras 5 pessoas.\nEntre em Den'],
])('counts those whom it does not name, in %s', (language, text) => {
  const state = { kind: 'looking', who: ['somebody', bob, 'somebody'], count: 7, wanted: 7 };
  expect(textOf(state, language)).toBe(`${text}: https://den.example/a`);
});

it.each([
  ['en', 'ada and a bot won Popcorn Sheep.\nPlaces: 1. a bot, 1. ada, 3. somebody'],
  ['pl', 'ada i bot wygrywają w Popcorn Sheep.\nWyniki: 1. bot, 1. ada, 3. ktoś'],
  ['pt', 'ada e um bot venceram em Popcorn Sheep.\nColocações: 1. um bot, 1. ada, 3. alguém'],
])('tells a shared win, in %s', (language, text) => {
  const places = ['bot', ada, 'somebody'].map((who, at) => ({ who, place: at < 2 ? 1 : 3, won: at < 2 }));
  expect(textOf({ kind: 'result', places }, language)).toContain(`${text}\n`);
});
