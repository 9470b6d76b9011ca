import { ANYTHING, filterFor, queryFor, searchIn } from './search';

const GAMES = ['rummy'];

it('keeps a search in an address, and an empty one out of it', () => {
  const search = { player: 'Żaneta & co', game: 'rummy', kind: 'friendly', from: '2026-01-31', to: '2026-02-28' };
  expect(searchIn(queryFor(search), GAMES)).toEqual(search);
  expect(queryFor(ANYTHING)).toBe('');
});

it('leaves out what it cannot read', () => {
  expect(searchIn('?game=chess&kind=best&from=yesterday&to=2026-13-01', GAMES)).toEqual(ANYTHING);
});

it('asks for whole days in the visitor’s time, the last one included', () => {
  expect(filterFor({ ...ANYTHING, kind: 'friendly', from: '2026-01-31', to: '2026-01-31' })).toEqual({
    ranked: false,
    from: new Date(2026, 0, 31).getTime(),
    to: new Date(2026, 1, 1).getTime(),
  });
  expect(filterFor({ ...ANYTHING, from: '0002-01-01' })).toEqual({ from: 0 });
});
