import { cardSetHash } from '@crumbtrail/record';
import { parse } from 'csv-parse/sync';
import { writeCardCsv } from '../src';
import {
  cardIn,
  changed,
  csv,
  faultsOf,
  fixture,
  gridOf,
  happyHour,
  inCodePage,
  popcorn,
  read,
  readBytes,
} from './files';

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

  it.each(Object.keys(FORMS))('is the same with %s', async (form) => {
    expect(await readBytes(game, FORMS[form](gridOf(game)))).toEqual({ ...house, notes: expect.any(Array) });
  });

  it('has the same hash with its rows in another order', () => {
    const [header, ...rows] = gridOf(game);
    expect(read(game, [header, ...rows.toReversed()]).hash).toBe(house.hash);
  });

  it.each([',', ';'])('comes back from its template with "%s", with nothing to remark on', async (delimiter) => {
    expect(await readBytes(game, writeCardCsv(game, game.houseCards, delimiter))).toEqual({ ...house, notes: [] });
  });
});

it.each([
  [popcorn, 'release-popcorn.csv', '094b6eca6839f077ece064eb487d42e01a8b15bd670349ca10507b8a4a7240a8'],
  [happyHour, 'release-happy-hour.csv', '32f02d4ee35a3f6d0042e8e7f5ba1dcf2a30fecabe80a613a817d6d007ceafbd'],
])('a download from an earlier release keeps its hash (%#)', async (game, name, hash) => {
  expect(await readBytes(game, fixture(name))).toMatchObject({ ok: true, hash, notes: [] });
});

describe('a CSV file’s encoding', () => {
  const fileOf = (name) => `id,kind,count,points,effect,recipe,answers,name_en\nnew,flavour,30,1,,,,${name}`;
  const nameIn = async (bytes, encoding) => (await readBytes(popcorn, bytes, encoding)).cards[0].names.en;

  it.each([
    ['windows-1250', 'Mięso z masłem', (text) => inCodePage(text, 'windows-1250'), 'unknown-encoding'],
    ['windows-1252', 'Pêssego “Pão” – €', (text) => inCodePage(text, 'windows-1252'), 'unknown-encoding'],
    ['windows-1252', 'Café', (text) => inCodePage(text, 'windows-1252'), 'unknown-encoding'],
    ['utf-16le', 'Żółć', utf16, 'not-text'],
    ['utf-16be', 'Plain', (text) => utf16(text).swap16(), 'not-text'],
  ])('is never guessed: %s with %s is refused until it is named', async (encoding, name, encode, code) => {
    const bytes = encode(fileOf(name));
    expect(faultsOf(await readBytes(popcorn, bytes))).toEqual([[code, null, null]]);
    expect(await nameIn(bytes, encoding)).toBe(name);
  });

  it('is that of its byte order mark, whatever is named', async () => {
    for (const encode of [Buffer.from, utf16])
      expect(await nameIn(encode(BOM + fileOf('Żółć')), 'windows-1252')).toBe('Żółć');
  });

  it.each([
    [Buffer.concat([Buffer.from(BOM + fileOf('S')), Buffer.of(0xb3)]), 'windows-1250', 'utf-8'],
    [utf16(BOM + fileOf('Cut')).subarray(0, -1), undefined, 'utf-16le'],
    [inCodePage(fileOf('Café'), 'windows-1252'), 'utf-8', 'utf-8'],
  ])('must fit every byte (%#)', async (bytes, named, encoding) => {
    expect((await readBytes(popcorn, bytes, named)).faults).toMatchObject([
      { code: 'invalid-text', values: { encoding } },
    ]);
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
      const download = writeCardCsv(popcorn, cards, written);
      expect(read(popcorn, download).hash).toBe(hash);
      for (const delimiter of [',', ';']) {
        const cells = parse(download, { delimiter, relax_quotes: true, relax_column_count: true }).flat();
        expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
      }
    }
  });
});
