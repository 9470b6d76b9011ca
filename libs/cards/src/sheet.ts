import { games } from '@crumbtrail/catalog';
import type { CardSchema, Game } from '@crumbtrail/engine';
import { allColumns, NAME_COLUMNS, requiredColumns } from './columns';
import { MAX_COLUMNS } from './limits';
import type { Report } from './report';
import { canonical } from './words';

/** Tidied text, or the reason why a workbook's cell has none. */
export type Cell = string | { readonly fault: 'date-cell' | 'formula-error' };

/** A file's cells from its header on, whatever its format. */
export interface Grid {
  readonly headerRow: number;
  readonly titles: readonly string[];
  readonly body: readonly (readonly Cell[])[];
}

export interface SheetRow {
  readonly row: number;
  readonly cells: readonly Cell[];
  /** Whether it has more cells than the header. */
  readonly isTooLong: boolean;
}

export interface Sheet {
  /** The index of each of the game's columns that the header has. */
  readonly columns: ReadonlyMap<string, number>;
  readonly width: number;
  /** Those that are not empty. */
  readonly rows: readonly SheetRow[];
}

/** The header is looked for in the first rows that hold one of these words. */
export const HEADER_WORD = /\b(kind|count)\b/i;
export const HEADERS_TRIED = 10;
/** How many of the game's columns a row must name to be taken for the header. */
export const LEAST_KNOWN_COLUMNS = 2;

export function countKnownColumns(titles: readonly string[], schema: CardSchema): number {
  const names = titles.filter(Boolean).map(columnName);
  return allColumns(schema).filter((column) => names.includes(column)).length;
}

export function sampleHeader(schema: CardSchema): string {
  return [...requiredColumns(schema), NAME_COLUMNS[0]].join(',');
}

/** Checks a grid's header. Null, with a fault, if its rows are not worth reading. */
export function readSheet({ headerRow, titles, body }: Grid, game: Game, report: Report): Sheet | null {
  if (titles.findLastIndex(Boolean) >= MAX_COLUMNS) {
    report.fault('too-many-columns', { row: headerRow }, { most: MAX_COLUMNS });
    return null;
  }
  const names = titles.map(columnName);
  const fits = ({ cardSchema }: Game): boolean => requiredColumns(cardSchema).every((name) => names.includes(name));
  const other = fits(game) ? undefined : games.find(fits);
  if (other) {
    report.fault('other-game', {}, { found: other.title, expected: game.title });
    return null;
  }

  const width = titles.length;
  const filled = body.flatMap((cells, index) => (cells.some(Boolean) ? { row: headerRow + 1 + index, cells } : []));
  // Some programs end every row but the header with a separator.
  const usualLength = Math.max(width, Math.min(...filled.map(({ cells }) => cells.length)));
  const rows = filled.map(({ row, cells }) => {
    const isTooLong = cells.slice(width).some(Boolean) || (cells.length > usualLength && !!cells[width - 1]);
    return { row, cells, isTooLong };
  });
  return { columns: locateColumns(titles, headerRow, game.cardSchema, report), width, rows };
}

function columnName(title: string): string {
  return canonical(title).replace(/[ -]/g, '_');
}

function locateColumns(titles: readonly string[], row: number, schema: CardSchema, report: Report): Sheet['columns'] {
  const known = allColumns(schema);
  const columns = new Map<string, number>();
  for (const [index, title] of titles.entries()) {
    const column = columnName(title);
    const first = columns.get(column);
    if (first !== undefined) report.fault('repeated-column', { row, column }, { first: first + 1, second: index + 1 });
    else if (known.includes(column)) columns.set(column, index);
    else if (title) report.note('ignored-column', { row }, { value: title });
  }
  const names = NAME_COLUMNS.some((column) => columns.has(column)) ? [] : NAME_COLUMNS.slice(0, 1);
  for (const name of [...requiredColumns(schema), ...names]) {
    if (!columns.has(name)) report.fault('missing-column', { row, column: name }, { name });
  }
  return columns;
}
