import { MAX_COLUMNS, MAX_ROWS } from '../limits';

// What read-excel-file needs from its input. It allocates every row and column up to the last cell, so one value in
// XFD1048576 would take all memory. Its time is quadratic in a tag's length. And it reads a failed formula as an empty
// cell, which we would take for 0.

const MAX_TAG_LENGTH = 2048;
const TAG_AFTER_BRACKET = /^[\w/?]([^>"']|"[^"]*"|'[^']*')*>/;
const TAG_PREFIX = /(<\/?)\w+:/g;
const EMPTY_CELL = /<c\b[^<>]*(\/>|>\s*<\/c>)/g;
const EMPTY_ROW = /<row\b[^<>]*(\/>|>\s*<\/row>)/g;
const VALUE_CELL = /<c\b([^<>]*)>(<f\b[^<>]*>(?:[^<]*<\/f>)?)?(?:<v ?\/>|<v>([^<]*)<\/v>)?<\/c>/g;
const ADDRESS_ATTRIBUTE = /\br\s*=\s*(["'])(?:([A-Z]{0,3})(\d{1,7})\1)?/g;

/** Whether every "<" opens a short, complete tag. */
export function hasShortTags(xml: string): boolean {
  return xml.split('<').every((rest, index) => index === 0 || TAG_AFTER_BRACKET.test(rest.slice(0, MAX_TAG_LENGTH)));
}

/**
 * A worksheet's cells, without those that hold only formatting, and with NaN for each formula that has no result. Null
 * for a part that is not a worksheet.
 */
export function extractCells(part: string): string | null {
  const xml = part.replace(TAG_PREFIX, '$1');
  const start = xml.search(/[<:]sheetData\b/);
  if (start < 0) return null;
  const end = xml.indexOf('</sheetData>', start);
  const rows = end < 0 ? '' : xml.slice(xml.indexOf('>', start) + 1, end);
  const filled = rows.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replace(VALUE_CELL, markFailure);
  return `<sheetData>${filled}</sheetData>`;
}

function markFailure(cell: string, attributes: string, formula?: string, value?: string): string {
  const type = /\bt=["'](\w+)/.exec(attributes)?.[1];
  const wasNeverCalculated = formula !== undefined && !value && type !== 'str';
  const address = /\br=["'](\w+)/.exec(attributes)?.[1];
  return address && (type === 'e' || wasNeverCalculated) ? `<c r="${address}"><v>NaN</v></c>` : cell;
}

/** Whether the sheet fits in MAX_ROWS and MAX_COLUMNS. An address in any but the usual form counts as outside. */
export function isWithinBounds(xml: string): boolean {
  // Each element's name comes twice, in its opening and its closing tag.
  if ((xml.match(/sheetData/g)?.length ?? 0) > 2 || (xml.match(/[</:]row\b/g)?.length ?? 0) > 2 * MAX_ROWS)
    return false;
  for (const [, , letters = '', digits] of xml.matchAll(ADDRESS_ATTRIBUTE)) {
    const column = Array.from(letters).reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0);
    if (digits === undefined || Number(digits) > MAX_ROWS || column > MAX_COLUMNS) return false;
  }
  return true;
}
