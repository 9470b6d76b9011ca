import { range, seededWords } from '@crumbtrail/engine';
import { cardSetHash } from '@crumbtrail/record';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import { writeCardWorkbook } from '../src';
import { MAX_UNPACKED_BYTES } from '../src/limits';
import { cardIn, changed, faultsOf, fixture, gridOf, happyHour, popcorn, read, readBytes } from './files';

const SHEET = 'xl/worksheets/sheet1.xml';
const HOUSE = cardSetHash(popcorn.houseCards);

let template;
beforeAll(async () => (template = await writeCardWorkbook(popcorn, popcorn.houseCards)));

/** The template with some parts changed or added. */
function edited(edits) {
  const parts = unzipSync(template);
  for (const [name, edit] of Object.entries(edits)) parts[name] = strToU8(edit(parts[name] && strFromU8(parts[name])));
  return Buffer.from(zipSync(parts));
}
const withRows = (rows) => edited({ [SHEET]: (xml) => xml.replace('</sheetData>', `${rows}</sheetData>`) });
const faultsIn = async (bytes, game = popcorn) => faultsOf(await readBytes(game, bytes));

describe('a workbook that we write', () => {
  it.each([popcorn, happyHour])('gives back the house set of $id, with no note', async (game) => {
    const reading = await readBytes(game, await writeCardWorkbook(game, game.houseCards));
    expect(reading).toEqual({ ok: true, cards: game.houseCards, hash: cardSetHash(game.houseCards), notes: [] });
  });

  it.each(['=1+1', '+1', '@SUM(A1)', 'a;=1', '007', '1/2', 'TRUE', '#N/A', '<b>&amp;"', '_x0041_x0042_', '$& 🍿'])(
    'keeps the name %j as text',
    async (name) => {
      const { cards, hash } = read(popcorn, changed(popcorn, { salted: { name_en: name } }));
      const workbook = await writeCardWorkbook(popcorn, cards);
      const reading = await readBytes(popcorn, workbook);
      expect([cardIn(reading, 'salted').names.en, reading.hash]).toEqual([name, hash]);
      const sheet = strFromU8(unzipSync(workbook)[SHEET]);
      expect(sheet).toMatch(/<c r="H2"[^>]* t="s"/);
      expect(sheet).not.toContain('<f>');
    },
  );
});

describe('a file saved by LibreOffice', () => {
  it('is the set that it opened', async () => {
    const { hash } = await readBytes(popcorn, fixture('release-popcorn.csv'));
    expect(await readBytes(popcorn, fixture('resaved.xlsx'))).toMatchObject({ ok: true, hash, notes: [] });
  });

  it('gives the values of numbers, booleans and formulas, from below a title on its first sheet', async () => {
    const { cards, notes } = await readBytes(popcorn, fixture('typed.xlsx'));
    expect(cards.map(({ id, count, points, names }) => [id, count, points, names.en, names.pl])).toEqual([
      ['salted', 12, 2, 'Salted', 'Słony'],
      ['7', 24, 3, '1984', '2.5'],
      ['true', 3, 0, 'TRUE', 'Salted & Słony'],
    ]);
    expect(notes).toMatchObject([{ code: 'ignored-column', row: 3, values: { value: 'checked on' } }]);
  });

  it('has a fault for each date and failed formula, which never count as 0', async () => {
    expect(await faultsIn(fixture('faulty.xlsx'))).toEqual([
      ['formula-error', 2, 'points'],
      ['date-cell', 3, 'name_en'],
      ['date-cell', 4, 'count'],
      ['bad-number', 5, 'points'],
      ['formula-error', 6, 'name_en'],
      ['shifted-row', 7, null],
    ]);
  });

  it.each([
    ['typed.xls', 'xls-file'],
    ['typed.ods', 'ods-file'],
  ])('as %s is refused by its format', async (name, code) => {
    expect(await faultsIn(fixture(name))).toEqual([[code, null, null]]);
  });
});

describe('a workbook', () => {
  it('of the other game gets one fault', async () => {
    expect(await faultsIn(template, happyHour)).toEqual([['other-game', null, null]]);
  });

  it('is told that its cards must be on the first sheet', async () => {
    const workbook = await writeXlsxFile([{ data: [['Notes']] }, { data: gridOf(popcorn) }]).toBuffer();
    expect(await faultsIn(workbook)).toEqual([['no-header-in-sheet', null, null]]);
  });

  it.each(['<f>1+1</f>', '<f>1+1</f><v></v>', '<f t="shared" si="0"/><v/>'])(
    'with the uncalculated formula %s has a fault',
    async (formula) => {
      const workbook = edited({ [SHEET]: (xml) => xml.replace(/(?<=<c r="D2">).*?(?=<\/c>)/, formula) });
      expect(await faultsIn(workbook)).toEqual([['formula-error', 2, 'points']]);
    },
  );

  it('is refused if it is cut short or is another kind of zip file', async () => {
    for (const bytes of [template.subarray(0, 2000), zipSync({ 'word/document.xml': strToU8('<a/>') })])
      expect(await faultsIn(bytes)).toEqual([['bad-workbook', null, null]]);
  });

  it('never throws when it is damaged', async () => {
    const word = seededWords(1);
    let refused = 0;
    for (let round = 0; round < 50; round++) {
      const bytes = Buffer.from(template);
      bytes[word() % bytes.length] = word();
      if (!(await readBytes(popcorn, bytes)).ok) refused++;
    }
    expect(refused).toBeGreaterThan(10);
  });
});

describe('a workbook’s limits', () => {
  const padding = (bytes) => edited({ 'xl/padding.xml': () => ' '.repeat(bytes) });

  it('count what is unpacked, whatever size the zip file declares', async () => {
    expect((await readBytes(popcorn, padding(MAX_UNPACKED_BYTES - 50_000))).hash).toBe(HOUSE);
    const large = padding(MAX_UNPACKED_BYTES);
    expect(await faultsIn(large)).toEqual([['large-workbook', null, null]]);

    // The size lies 8 bytes before the name in the entry's header, and 22 before it in the directory.
    for (const at of [large.indexOf('xl/padding.xml') - 8, large.lastIndexOf('xl/padding.xml') - 22]) {
      expect(large.readUInt32LE(at)).toBe(MAX_UNPACKED_BYTES);
      large.writeUInt32LE(10, at);
    }
    expect(await faultsIn(large)).toEqual([['large-workbook', null, null]]);
  });

  it('count its parts, and a shared text once for each cell', async () => {
    const parts = edited(Object.fromEntries(range(200).map((index) => [`xl/${index}.xml`, () => '<a/>'])));
    const text = edited({ 'xl/sharedStrings.xml': (xml) => xml.replace('>fusion<', `>${'x'.repeat(100_000)}<`) });
    for (const workbook of [parts, text]) expect(await faultsIn(workbook)).toEqual([['large-workbook', null, null]]);
  });

  it.each([
    ['the last cell', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'],
    ['row 2001', '<row r="2001"><c r="A2001"><v>1</v></c></row>'],
    ['column 201', '<row r="40"><c r="GS40"><v>1</v></c></row>'],
    ['a row with an odd number', `<x:row x:r='9e9'><c r="A40"><v>1</v></c></x:row>`],
    ['thousands of unnumbered rows', '<row>.</row>'.repeat(2000)],
  ])('refuse a value in %s', async (_, rows) => {
    expect(await faultsIn(withRows(rows))).toEqual([['distant-cell', null, null]]);
  });

  it.each([`<x a="${'a'.repeat(3000)}"/>`, `<x a='${'<b>'.repeat(1000)}'/>`])('refuse a long tag (%#)', async (tag) => {
    expect(await faultsIn(withRows(tag))).toEqual([['bad-workbook', null, null]]);
  });

  it('allow a remark in row 2000 and column 200, where it is found', async () => {
    const workbook = withRows('<row r="2000"><c r="GR2000"><v>1</v></c></row>');
    expect(await faultsIn(workbook)).toEqual([['not-a-card', 2000, null]]);
  });

  it('pass over distant formatting, and a long second sheet', async () => {
    const formatted = withRows('<row r="9999" ht="9"/><row r="1048576"><c r="XFD1048576" s="1"/></row>');
    const twoSheets = await writeXlsxFile([
      { data: gridOf(popcorn) },
      { data: range(3000).map((n) => [n]) },
    ]).toBuffer();
    for (const workbook of [formatted, twoSheets]) expect((await readBytes(popcorn, workbook)).hash).toBe(HOUSE);
  });
});
