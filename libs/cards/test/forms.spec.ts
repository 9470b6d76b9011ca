import { cardSetHash } from '@crumbtrail/record';
import { parse } from 'csv-parse/sync';
import { writeCardSet } from '../src';
import { cardIn, changed, csv, faultsOf, gridOf, happyHour, inCodePage, popcorn, read } from './files';

const BOM = '\uFEFF';
const eachCell = (grid, change) => grid.map((row, line) => row.map((cell, at) => change(cell, grid[0][at], line)));
const numbers = (grid, change) => eachCell(grid, (cell) => (/^\d+$/.test(cell) ? change(cell) : cell));
const utf16 = (text) => Buffer.from(text, 'utf16le');

const FORMS = {
  commas: (grid) => csv(grid),
  semicolons: (grid) => csv(grid, { delimiter: ';' }),
  tabs: (grid) => csv(grid, { delimiter: '\t' }),
  'a sep= line': (grid) => `sep=;\n${csv(grid, { delimiter: ';' })}`,
  'a sep= line that names a bar': (grid) => `${BOM}sep=|\r\n${csv(grid, { delimiter: '|' })}`,
  'a byte order mark': (grid) => BOM + csv(grid),
  CRLF: (grid) => csv(grid, { record_delimiter: '\r\n' }),
  CR: (grid) => csv(grid, { record_delimiter: '\r' }),
  'no last line end': (grid) => csv(grid, { eof: false }),
  'every cell quoted': (grid) => csv(grid, { quoted: true, quoted_empty: true }),
  'UTF-16 with tabs': (grid) => utf16(BOM + csv(grid, { delimiter: '\t', record_delimiter: '\r\n' })),
  'UTF-16 big-endian': (grid) => utf16(BOM + csv(grid)).swap16(),
  'UTF-16 with no mark': (grid) => utf16(csv(grid)),
  'UTF-16 big-endian with no mark': (grid) => utf16(csv(grid)).swap16(),
  'Windows-1250': (grid) => inCodePage(csv(grid, { delimiter: ';' }), 'windows-1250'),
  'Windows-1252': (grid) => inCodePage(csv(grid, { delimiter: ';' }), 'windows-1252'),
  'a title': (grid) => `"Our cards; by id, kind and count\n\n${csv(grid)}`,
  'a title with other separators': (grid) => `Cards, as printed, 2026\n${csv(grid, { delimiter: ';' })}`,
  'empty rows': (grid) => csv(grid.flatMap((row) => [[], row.map(() => ''), ['  '], row])) + ',,,\n'.repeat(5000),
  'columns in another order': (grid) => csv(grid.map((row) => row.toReversed())),
  'extra columns': (grid) => csv(grid.map((row, line) => ['', line ? 'a "b",\nc' : 'My\nnotes', ...row, line])),
  'a separator after each card': (grid) => csv(grid.map((row, line) => (line ? [...row, ''] : row))),
  'empty cells left off': (grid) => csv(grid).replace(/,+$/gm, ''),
  capitals: (grid) =>
    csv(eachCell(grid, (cell, column, line) => (line && /^name/.test(column) ? cell : cell.toUpperCase()))),
  'stray spaces': (grid) => csv(eachCell(grid, (cell) => ` ${cell.replaceAll(' ', '  ')}\u00A0`)),
  'spaces outside quotes': (grid) => csv(grid, { delimiter: ' , ', quoted_match: /,/ }),
  'spaces round tabs': (grid) => csv(grid, { delimiter: ' \t ', quoted_match: /,/ }),
  'quoted cells between tabs': (grid) => csv(grid, { delimiter: '\t', quoted_string: true }),
  '2,0': (grid) =>
    csv(
      numbers(grid, (cell) => `${cell},0`),
      { delimiter: ';' },
    ),
  '"2,00" between commas': (grid) => csv(numbers(grid, (cell) => `${cell},00`)),
  '2.0': (grid) => csv(numbers(grid, (cell) => `${cell}.0`)),
  '2E+00': (grid) => csv(numbers(grid, (cell) => `${cell}E+00`)),
  'decomposed accents': (grid) => csv(grid).normalize('NFD'),
};

describe.each([popcorn, happyHour])('the house set of $id', (game) => {
  const house = { ok: true, cards: game.houseCards, hash: cardSetHash(game.houseCards) };

  it.each(Object.keys(FORMS))('is the same with %s', (form) => {
    expect(read(game, FORMS[form](gridOf(game)))).toEqual({ ...house, notes: expect.any(Array) });
  });

  it('has the same hash with its rows in another order', () => {
    const [header, ...rows] = gridOf(game);
    expect(read(game, [header, ...rows.toReversed()]).hash).toBe(house.hash);
  });

  it.each([',', ';'])('comes back from its template with "%s", with nothing to remark on', (delimiter) => {
    expect(read(game, writeCardSet(game, game.houseCards, delimiter))).toEqual({ ...house, notes: [] });
  });
});

describe('a file in a Windows code page', () => {
  const HEADER = 'id,kind,count,points,effect,recipe,answers,name_en,name_pl,name_pt';
  const fileOf = (names) => `${HEADER}\nnew,flavour,30,1,,,,${names}\n`;

  it.each([
    ['windows-1250', 'Salted,Słony,Salgada'],
    ['windows-1250', 'Żółć,,'],
    ['windows-1250', 'Meat,Mięso,Carne'],
    ['windows-1250', 'Mięso z masłem,Mięso z masłem,Mięso z masłem'],
    ['windows-1252', 'Peach,Brzoskwinia,Pêssego'],
    ['windows-1252', 'Jalapeño “Pão”,Jalapeño,Pão – €'],
    ['windows-1252', 'Cachaça,Krówka,Água'],
  ])('is told to be in %s from %s', (codePage, names) => {
    const { ok, hash } = read(popcorn, inCodePage(fileOf(names), codePage));
    expect({ ok, hash }).toEqual({ ok: true, hash: read(popcorn, fileOf(names)).hash });
  });

  it('says which it took', () => {
    expect(read(popcorn, inCodePage(fileOf('a,Słony,b'), 'windows-1250')).notes).toMatchObject([
      { code: 'code-page', values: { encoding: 'windows-1250', example: 'Słony' } },
    ]);
  });

  it.each([
    ['Crêpe,,', 'Crępe', 'Crêpe'],
    ['£5 Bucket,,', 'Ł5 Bucket', '£5 Bucket'],
    ['Jalapeño,Jalapeño,Pêssego', 'Jalapeńo', 'Jalapeño'],
  ])('is refused with both readings of %s, until its encoding is named', (names, central, western) => {
    const file = inCodePage(fileOf(names), 'windows-1252');
    expect(read(popcorn, file).faults).toMatchObject([
      { code: 'ambiguous-encoding', row: 2, column: 'name_en', values: { central, western } },
    ]);
    expect(read(popcorn, file, 'windows-1250').cards[0].names.en).toBe(central);
    expect(read(popcorn, file, 'windows-1252').cards[0].names.en).toBe(western);
  });

  it('is told of the letters that saving lost', () => {
    const file = inCodePage(csv(changed(popcorn, { salted: { name_pl: 'Ze śledziem' } })), 'windows-1252');
    expect(read(popcorn, file).notes).toMatchObject([
      { code: 'code-page' },
      { code: 'lost-letter', row: 2, column: 'name_pl', values: { value: 'Ze ?ledziem' } },
      { code: 'restored-names', values: { example: 'Maślany' } },
    ]);
  });

  it('is not what one bad byte makes of a UTF-8 file', () => {
    const file = Buffer.from(csv(gridOf(popcorn)));
    file[file.indexOf('Salgada')] = 0xb3;
    expect(faultsOf(read(popcorn, file))).toEqual([['bad-character', 2, 'name_pt']]);
  });
});

describe('names', () => {
  it('are taken from another language where one is missing', () => {
    const reading = read(popcorn, changed(popcorn, { salted: { name_en: '', name_pt: '' } }));
    expect(cardIn(reading, 'salted').names).toEqual({ en: 'Słony', pl: 'Słony', pt: 'Słony' });
  });

  it.each([
    '=1+1',
    '+1',
    '-2',
    '@SUM(A1)',
    '＝1',
    "'=1",
    "''=1",
    '"=1"',
    'a;=1+1;b',
    'a, -1',
    '\t=1',
    '<b>"x"</b> {y}',
  ])('such as %j cannot become formulas in a download, and come back the same', (name) => {
    const { cards, hash } = read(popcorn, changed(popcorn, { salted: { name_en: name } }));
    expect(cards[0].names.en).toBe(name.replace(/^['\t]+/, ''));
    for (const written of [',', ';']) {
      const download = writeCardSet(popcorn, cards, written);
      expect(read(popcorn, download).hash).toBe(hash);
      for (const delimiter of [',', ';']) {
        const cells = parse(download, { delimiter, relax_quotes: true, relax_column_count: true }).flat();
        expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
      }
    }
  });
});
