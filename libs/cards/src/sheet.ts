import { ascending, best, type CardSchema, distinct, range } from '@crumbtrail/engine';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { allColumns, NAME_COLUMNS, requiredColumns } from './columns';
import { MAX_CARDS, MAX_COLUMNS, MAX_LINES } from './limits';
import type { Report } from './report';
import { plain, tidy } from './words';

export interface SheetRow {
  readonly row: number;
  /** Tidied, by column. Only the game's own columns are here. */
  readonly cells: ReadonlyMap<string, string>;
  /** Whether it has more cells than the header, so that some may lie in the wrong column. */
  readonly isRagged: boolean;
}

export type Sheet = readonly SheetRow[];

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly known: number;
}

const DELIMITERS = [',', ';', '\t'];
const HEADERS_TRIED = 10;
const HEADER_LINES = 3;
const HEADER_CHARACTERS = 4096;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: '\n' };

/** Finds the table in a file's text. Null, with a fault, where there is none to be read. */
export function readSheet(text: string, schema: CardSchema, report: Report): Sheet | null {
  const all = text.split(/\r\n?|\n/);
  const lines = all.slice(0, all.findLastIndex((line) => /[^\s,;"]/.test(line)) + 1);
  // The lines cut off may have held the end of the last quoted cell.
  lines.push(...all.slice(lines.length, lines.length + 1));
  const header = findHeader(lines, allColumns(schema));
  if (!header) {
    if (text.includes('\0')) report.fault('not-text');
    else report.fault('no-header', {}, { columns: [...requiredColumns(schema), NAME_COLUMNS[0]].join(',') });
    return null;
  }
  if (lines.length > MAX_LINES) {
    report.fault('too-many-rows', {}, { most: MAX_CARDS });
    return null;
  }

  const headerRow = header.line + 1;
  const { records, isWhole } = parseRecords(lines.slice(header.line).join('\n'), header.delimiter);
  if (!isWhole) {
    report.fault('open-quote', { row: headerRow + records.length });
    return null;
  }
  const [titles = [], ...body] = records;
  if (titles.findLastIndex(Boolean) >= MAX_COLUMNS) {
    report.fault('too-many-columns', { row: headerRow }, { most: MAX_COLUMNS });
    return null;
  }
  const places = placeColumns(titles, headerRow, schema, report);
  const filled = body.flatMap((cells, index) => (cells.some(Boolean) ? { row: headerRow + 1 + index, cells } : []));
  // Some programs end every row but the header with a separator.
  const width = Math.max(titles.length, Math.min(...filled.map(({ cells }) => cells.length)));
  return filled.map(({ row, cells }) => {
    const isRagged = cells.slice(titles.length).some(Boolean) || (cells.length > width && !!cells[titles.length - 1]);
    if (isRagged) report.fault('too-many-cells', { row }, { found: cells.length, expected: titles.length });
    return { row, isRagged, cells: new Map([...places].map(([column, index]) => [column, cells[index] ?? ''])) };
  });
}

/** The line and the separator that give most of the game's columns. Whatever lies above is a title. */
function findHeader(lines: readonly string[], columns: readonly string[]): Header | null {
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? '')?.[1];
  const delimiters = declared === undefined || declared === '"' ? DELIMITERS : distinct([declared, ...DELIMITERS]);
  const mentions = lines.flatMap((text, line) => (/\b(kind|count)\b/i.test(text) ? line : [])).slice(0, HEADERS_TRIED);
  // The title of somebody's own column may hold line breaks, so a header may start above the line that gives it away.
  const starts = distinct(mentions.flatMap((line) => range(HEADER_LINES).map((above) => Math.max(0, line - above))));
  const headers = ascending(starts)
    .flatMap((line) =>
      delimiters.map((delimiter) => {
        const start = lines.slice(line, line + 2 * HEADER_LINES).join('\n');
        const [titles = []] = parseRecords(start.slice(0, HEADER_CHARACTERS), delimiter).records;
        const names = titles.map(columnName);
        return { line, delimiter, known: columns.filter((column) => names.includes(column)).length };
      }),
    )
    .filter(({ known }) => known >= 2);
  return headers.length > 0 ? best(headers, ({ known }) => known) : null;
}

function parseRecords(text: string, delimiter: string): { records: string[][]; isWhole: boolean } {
  const records: string[][] = [];
  const keep = (cells: string[]): null => {
    records.push(cells.map(tidy));
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, on_record: keep });
    return { records, isWhole: true };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, isWhole: false };
  }
}

function columnName(title: string): string {
  return plain(title).replace(/[ -]/g, '_');
}

function placeColumns(titles: readonly string[], row: number, schema: CardSchema, report: Report): Map<string, number> {
  const known = allColumns(schema);
  const places = new Map<string, number>();
  for (const [index, title] of titles.entries()) {
    const column = columnName(title);
    const first = places.get(column);
    if (first !== undefined) report.fault('repeated-column', { row, column }, { first: first + 1, second: index + 1 });
    else if (known.includes(column)) places.set(column, index);
    else if (title) report.note('ignored-column', { row }, { value: title });
  }
  const names = NAME_COLUMNS.some((column) => places.has(column)) ? [] : NAME_COLUMNS.slice(0, 1);
  for (const name of [...requiredColumns(schema), ...names]) {
    if (!places.has(name)) report.fault('missing-column', { row, column: name }, { name });
  }
  return places;
}
