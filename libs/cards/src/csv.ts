import { ascending, best, type CardSchema, distinct, range } from '@crumbtrail/engine';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { MAX_CARDS, MAX_ROWS } from './limits';
import type { Report } from './report';
import { countKnownColumns, type Grid, HEADER_WORD, HEADERS_TRIED, LEAST_KNOWN_COLUMNS, sampleHeader } from './sheet';
import { tidy } from './words';

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly known: number;
}

const DELIMITERS = [',', ';', '\t'];
const HEADER_LINES = 3;
const HEADER_CHARACTERS = 4096;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: '\n' };

/** The cells of a CSV text, from its header on. Null, with a fault, if it has no header or cannot be parsed. */
export function parseCsv(text: string, schema: CardSchema, report: Report): Grid | null {
  const all = text.split(/\r\n?|\n/);
  // Trailing empty rows do not count towards the limit. The first is kept, since it may close a quoted cell.
  const lines = all.slice(0, all.findLastIndex((line) => /[^\s,;"]/.test(line)) + 2);
  const header = findHeader(lines, schema);
  if (!header) {
    if (text.includes('\0')) report.fault('not-text');
    else report.fault('no-header', {}, { columns: sampleHeader(schema) });
    return null;
  }
  if (lines.length > MAX_ROWS) {
    report.fault('too-many-rows', {}, { most: MAX_CARDS });
    return null;
  }

  const headerRow = header.line + 1;
  const { records, isComplete } = parseRecords(lines.slice(header.line).join('\n'), header.delimiter);
  if (!isComplete) {
    report.fault('open-quote', { row: headerRow + records.length });
    return null;
  }
  const [titles = [], ...body] = records;
  return { headerRow, titles, body };
}

/** The line and the separator that give most of the game's columns. Lines above it are a title. */
function findHeader(lines: readonly string[], schema: CardSchema): Header | null {
  const declared = /^"?sep=(.)/i.exec(lines[0] ?? '')?.[1];
  const delimiters = declared === undefined || declared === '"' ? DELIMITERS : distinct([declared, ...DELIMITERS]);
  const mentions = lines.flatMap((text, line) => (HEADER_WORD.test(text) ? line : [])).slice(0, HEADERS_TRIED);
  // An extra column's title may hold line breaks, so the header may start above the line with "kind" or "count".
  const starts = distinct(mentions.flatMap((line) => range(HEADER_LINES).map((above) => Math.max(0, line - above))));
  const headers = ascending(starts)
    .flatMap((line) =>
      delimiters.map((delimiter) => {
        const start = lines.slice(line, line + 2 * HEADER_LINES).join('\n');
        const [titles = []] = parseRecords(start.slice(0, HEADER_CHARACTERS), delimiter).records;
        return { line, delimiter, known: countKnownColumns(titles, schema) };
      }),
    )
    .filter(({ known }) => known >= LEAST_KNOWN_COLUMNS);
  return headers.length > 0 ? best(headers, ({ known }) => known) : null;
}

function parseRecords(text: string, delimiter: string): { records: string[][]; isComplete: boolean } {
  const records: string[][] = [];
  const keep = (cells: string[]): null => {
    records.push(cells.map(tidy));
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, on_record: keep });
    return { records, isComplete: true };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, isComplete: false };
  }
}
