import { best, type CardSchema, distinct } from '@crumbtrail/engine';
import { NAME_COLUMNS, SOURCE_COLUMN } from './columns';
import { Report } from './report';
import { RowReader } from './row';
import type { Cell, Sheet } from './sheet';

export interface Shift {
  /** The row's cells, moved back. */
  readonly cells: readonly Cell[];
  /** One cell that has moved, and the column where it belongs. */
  readonly value: string;
  readonly target: string;
}

/** How far cells are moved in search of a fit. To the right is positive. */
const DISTANCES = [1, -1, 2, -2];
/** An id, an effect or a number, which a name seldom looks like. */
const KEYWORD = /^[a-z\d .,+-]+$/;

/**
 * Finds whether a row's faults come from a missing or an extra cell, by moving the cells and reading it again. The moved
 * row may have one fault, for the cell that went missing. It must also have every name, or two faults fewer.
 */
export function findShift(cells: readonly Cell[], sheet: Sheet, schema: CardSchema): Shift | null {
  const before = misfitsIn(cells, sheet, schema).length;
  if (before === 0) return null;
  const nameIndexes = NAME_COLUMNS.flatMap((column) => sheet.columns.get(column) ?? []);
  const fits = startsOf(sheet).flatMap((start) =>
    DISTANCES.flatMap((distance) => {
      const shift = move(cells, start, distance, sheet);
      if (!shift || (distance < 0 && movesNameAway(cells, nameIndexes, start, distance))) return [];
      const names = nameIndexes.map((index) => textOf(shift.cells[index]));
      if (names.some((name) => KEYWORD.test(name))) return [];
      const after = misfitsIn(shift.cells, sheet, schema);
      const fitsWell = after.length <= 1 && after.every((value) => value === '') && names.some(Boolean);
      return fitsWell && (names.every(Boolean) || before - after.length >= 2) ? { shift, faults: after.length } : [];
    }),
  );
  return fits.length > 0 ? best(fits, ({ faults }) => -faults).shift : null;
}

/** Where a shift may start, the last first. Any text fits a name, so a shift among the names cannot be told. */
function startsOf({ columns }: Sheet): number[] {
  const freeText = [...NAME_COLUMNS.filter((column) => columns.has(column)).slice(1), SOURCE_COLUMN];
  const indexes = [...columns].flatMap(([column, index]) => (freeText.includes(column) ? [] : index));
  return distinct([0, ...indexes]).toReversed();
}

/** Null if that would push a value past the header's end, or move no value. */
function move(cells: readonly Cell[], start: number, distance: number, { columns, width }: Sheet): Shift | null {
  const gap = Array<Cell>(Math.max(0, distance)).fill('');
  const moved = cells.toSpliced(start, Math.max(0, -distance), ...gap);
  const example = [...columns].find(([, index]) => index >= start && textOf(moved[index]));
  if (!example || moved.slice(width).some(Boolean)) return null;
  return { cells: moved, value: textOf(moved[example[1]]), target: example[0] };
}

function movesNameAway(cells: readonly Cell[], nameIndexes: number[], start: number, distance: number): boolean {
  const leaving = nameIndexes.filter((index) => index >= start && !nameIndexes.includes(index + distance));
  return leaving.map((index) => textOf(cells[index])).some((text) => text !== '' && !KEYWORD.test(text));
}

/** The value of each faulty cell, and of from_rulebook if it holds no fact: a shift may show in nothing else. */
function misfitsIn(cells: readonly Cell[], { columns }: Sheet, schema: CardSchema): unknown[] {
  const report = new Report();
  const draft = new RowReader({ row: 0, cells }, columns, schema, report).read();
  const source = textOf(cells[columns.get(SOURCE_COLUMN) ?? -1]);
  return [
    ...report.faults.map(({ values }) => values.value),
    ...(source && !draft?.fromRulebook.length ? [source] : []),
  ];
}

function textOf(cell: Cell | undefined): string {
  return typeof cell === 'string' ? cell : '';
}
