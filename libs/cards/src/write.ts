import type { Card, CardSchema, Game } from '@crumbtrail/engine';
import { stringify } from 'csv-stringify/sync';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { allColumns, LANGUAGES } from './columns';
import { guardFormulas } from './formulas';

type Value = string | number | null;

const COLUMN_PADDING = 2;

/** A CSV file that reads back as the same set. Its byte order mark tells Excel that it is UTF-8. */
export function writeCardCsv({ cardSchema }: Game, cards: readonly Card[], delimiter: ',' | ';' = ','): string {
  const rows = toRows(cardSchema, cards, guardFormulas);
  return stringify(rows, { bom: true, delimiter, record_delimiter: 'windows' });
}

/** An .xlsx file that reads back as the same set. */
export function writeCardWorkbook({ cardSchema, id }: Game, cards: readonly Card[]): Promise<Uint8Array> {
  const rows = toRows(cardSchema, cards, (name) => name);
  const cells = rows.map((row, index) => row.map((value) => toWorkbookCell(value, index === 0)));
  const columns = allColumns(cardSchema).map((_, index) => ({
    width: Math.max(...rows.map((row) => String(row[index] ?? '').length)) + COLUMN_PADDING,
  }));
  return writeXlsxFile(cells, { sheet: id, columns, stickyRowsCount: 1 }).toBuffer();
}

/** Text gets the text format, so that a spreadsheet makes no formula or date of it, even once it is edited. */
function toWorkbookCell(value: Value, isHeader: boolean): Cell {
  if (typeof value !== 'string' || value === '') return value === '' ? null : value;
  // In a workbook, _x0041_ stands for "A" unless its underscore is escaped. The library does not escape it.
  const escaped = value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return { value: escaped, type: String, format: '@', ...(isHeader && { fontWeight: 'bold' }) };
}

/** The header, and a row for each card. */
function toRows(schema: CardSchema, cards: readonly Card[], writeName: (name: string) => string): Value[][] {
  const rows = cards.map((card) => {
    const { id, kind, count, numbers, effect, links, names, fromRulebook } = schema.toRow(card);
    const used = schema.columnsOf(kind, effect);
    return [
      ...[id, kind, count],
      ...schema.numbers.map(({ name }) => (used.includes(name) ? (numbers[name] ?? null) : null)),
      effect,
      ...schema.links.map(({ name }) => links[name]?.join(' ') ?? null),
      ...LANGUAGES.map((language) => writeName(names[language])),
      fromRulebook.join(' '),
    ];
  });
  return [allColumns(schema), ...rows];
}
