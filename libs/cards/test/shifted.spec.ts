import { formatDiagnostic } from '../src';
import { changed, faultsOf, gridOf, happyHour, popcorn, read } from './files';

/** As a spreadsheet saves it, with every row as long as the longest. */
function padded(grid) {
  const width = Math.max(...grid.map((row) => row.length));
  return grid.map((row) => [...row, ...Array(width - row.length).fill('')]);
}

const EDITS = {
  'lacks a cell': (row, index) => row.toSpliced(index, 1),
  'has an extra empty cell': (row, index) => row.toSpliced(index, 0, ''),
};

describe.each([popcorn, happyHour])('a row of $id', (game) => {
  const grid = gridOf(game);
  const firstName = grid[0].indexOf('name_en');
  const oneOfEachKind = [...new Map(grid.slice(1).map(([, kind], index) => [kind, index + 1])).values()];

  it.each(Object.keys(EDITS))('gets one fault, which says that it has shifted, if it %s', (edit) => {
    const lines = oneOfEachKind.toSorted((a, b) => a - b);
    const expected = lines.map((line) =>
      expect.stringContaining(`row ${line + 1}: The cells of this row have shifted`),
    );
    for (let index = 1; index < firstName; index++) {
      const edited = grid.map((row, line) => (lines.includes(line) ? EDITS[edit](row, index) : row));
      for (const file of [edited, padded(edited)])
        expect(read(game, file).faults.map(formatDiagnostic)).toEqual(expected);
    }
  });
});

it('names a cell that has moved, and its column', () => {
  const file = changed(popcorn, {}).concat([['lemon', 'flavour', 4, 2, '', '', 'Lemon']]);
  expect(read(popcorn, file).faults.map(formatDiagnostic)).toEqual([
    'row 32: The cells of this row have shifted: "Lemon" seems to belong in the column name_en. Move them back under their headings.',
  ]);
});

it.each([
  [happyHour, { feast: { kind: 'main', count: 1, effect: 'Banqet' } }, ['unknown-effect']],
  [happyHour, { feast: { kind: 'main', count: 1, effect: 'banqet', name_pl: 'Uczta' } }, ['unknown-effect']],
  [happyHour, { feast: { kind: 'main', count: 1, star: 11, effect: 'banqet' } }, ['unknown-effect', 'bad-number']],
  [popcorn, { salted: { name_en: 'X'.repeat(61) } }, ['long-name']],
  [popcorn, { salted: { from_rulebook: 'Yes' } }, []],
  [popcorn, { salted: { name_pt: '', from_rulebook: 'Yes' } }, []],
])('does not take other slips for a shift (%#)', (game, changes, codes) => {
  expect(faultsOf(read(game, changed(game, changes))).map(([code]) => code)).toEqual(codes);
});
