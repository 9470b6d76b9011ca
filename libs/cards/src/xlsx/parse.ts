import { best, type CardSchema, sum } from '@crumbtrail/engine';
import { MAX_CARD_FILE_BYTES } from '@crumbtrail/protocol';
import { strToU8, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { MAX_COLUMNS, MAX_ROWS } from '../limits';
import type { Report } from '../report';
import {
  type Cell,
  countKnownColumns,
  type Grid,
  HEADER_WORD,
  HEADERS_TRIED,
  LEAST_KNOWN_COLUMNS,
  sampleHeader,
} from '../sheet';
import { tidy } from '../words';
import { extractCells, hasShortTags, isWithinBounds } from './checks';
import { unpackXmlParts } from './unpack';

/** What a spreadsheet shows of a number, so that a formula's 2.9999999999999996 is 3. */
const SIGNIFICANT_DIGITS = 15;

/** The cells of a workbook's first sheet, from its header on. Null, with a fault, if they cannot be read. */
export async function parseWorkbook(bytes: Uint8Array, schema: CardSchema, report: Report): Promise<Grid | null> {
  const values = await readFirstSheet(bytes);
  if (typeof values === 'string') {
    report.fault(values, {}, values === 'distant-cell' ? { rows: MAX_ROWS, columns: MAX_COLUMNS } : {});
    return null;
  }
  const rows = values.map((row) => row.map(toCell));
  const headers = rows
    .map((cells, index) => ({
      headerRow: index + 1,
      titles: cells.map((cell) => (typeof cell === 'string' ? cell : '')),
    }))
    .filter(({ titles }) => titles.some((title) => HEADER_WORD.test(title)))
    .slice(0, HEADERS_TRIED)
    .map((header) => ({ ...header, known: countKnownColumns(header.titles, schema) }))
    .filter(({ known }) => known >= LEAST_KNOWN_COLUMNS);
  if (headers.length === 0) {
    report.fault('no-header-in-sheet', {}, { columns: sampleHeader(schema) });
    return null;
  }
  const { headerRow, titles } = best(headers, ({ known }) => known);
  return { headerRow, titles, body: rows.slice(headerRow) };
}

/** The library gets a new archive of checked parts, and so never unpacks the upload itself. */
async function readFirstSheet(
  bytes: Uint8Array,
): Promise<unknown[][] | 'large-workbook' | 'distant-cell' | 'bad-workbook'> {
  let hasOversizedSheet = false;
  try {
    const parts = unpackXmlParts(bytes);
    if (!parts) return 'large-workbook';
    const checked: Record<string, Uint8Array> = {};
    for (const [name, xml] of parts) {
      const cells = extractCells(xml);
      // A part that fails a check is left out, which matters only if the first sheet needs it.
      if (cells !== null && !isWithinBounds(cells)) hasOversizedSheet = true;
      else if (hasShortTags(cells ?? xml)) checked[name] = strToU8(cells ?? xml);
    }
    const rows = await readSheet(new Blob([zipSync(checked, { level: 0 })]), { trim: false, parseNumber: Number });
    // Many cells may share one long string.
    const characters = sum(rows.map((row) => sum(row.map((value) => (typeof value === 'string' ? value.length : 0)))));
    return characters > MAX_CARD_FILE_BYTES ? 'large-workbook' : rows;
  } catch {
    return hasOversizedSheet ? 'distant-cell' : 'bad-workbook';
  }
}

function toCell(value: unknown): Cell {
  if (typeof value === 'string') return tidy(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number') return value instanceof Date ? { fault: 'date-cell' } : '';
  return Number.isNaN(value) ? { fault: 'formula-error' } : String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
}
