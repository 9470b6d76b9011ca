import type { Card, CardSchema, Game } from '@crumbtrail/engine';
import { type CardEncoding, type CardFault, type CardNote, MAX_CARD_FILE_BYTES } from '@crumbtrail/protocol';
import { cardSetHash } from '@crumbtrail/record';
import { parseCsv } from './csv';
import { decode } from './decode';
import { MAX_CARDS } from './limits';
import { Report } from './report';
import { type Draft, RowReader } from './row';
import { type Grid, readSheet, type Sheet, type SheetRow } from './sheet';
import { findShift } from './shifted';
import { checkWholeSet } from './whole-set';
import { parseWorkbook } from './xlsx/parse';

/** A set with its cards in the file's order, or all the file's faults in the order of its rows. */
export type Reading = { readonly notes: readonly CardNote[] } & (
  | { readonly ok: true; readonly cards: readonly Card[]; readonly hash: string }
  | { readonly ok: false; readonly faults: readonly CardFault[] }
);

const ZIP = 'PK\x03\x04';
/** What the first bytes of a file in a format that we do not read hold. */
const OTHER_FORMATS = [
  { fault: 'xls-file', offset: 0, signature: '\xD0\xCF\x11\xE0' },
  { fault: 'ods-file', offset: 30, signature: 'mimetypeapplication/vnd.oasis.opendocument' },
  { fault: 'not-text', offset: 0, signature: '%PDF' },
] as const;

/** Reads an .xlsx or a CSV file. `encoding` counts only for a CSV file with no byte order mark. */
export async function readCardFile(game: Game, bytes: Uint8Array, encoding?: CardEncoding): Promise<Reading> {
  const report = new Report();
  return readGrid(await parseFile(bytes, encoding, game.cardSchema, report), game, report);
}

export function readCardCsv(game: Game, text: string): Reading {
  const report = new Report();
  return readGrid(parseCsv(text, game.cardSchema, report), game, report);
}

async function parseFile(
  bytes: Uint8Array,
  encoding: CardEncoding | undefined,
  schema: CardSchema,
  report: Report,
): Promise<Grid | null> {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const other = OTHER_FORMATS.find(({ offset, signature }) => start.startsWith(signature, offset));
  if (other) report.fault(other.fault);
  else if (bytes.length > MAX_CARD_FILE_BYTES) report.fault('too-large', {}, { kilobytes: MAX_CARD_FILE_BYTES / 1024 });
  else if (start.startsWith(ZIP)) return parseWorkbook(bytes, schema, report);
  else {
    const text = decode(bytes, encoding, report);
    if (text !== null) return parseCsv(text, schema, report);
  }
  return null;
}

function readGrid(grid: Grid | null, game: Game, report: Report): Reading {
  const sheet = grid && readSheet(grid, game, report);
  const drafts = sheet ? readDrafts(sheet, game.cardSchema, report) : [];
  const { faults, notes } = report;
  if (faults.length > 0) {
    const rank = ({ row }: CardFault): number => row ?? Number.MAX_SAFE_INTEGER;
    return { ok: false, faults: faults.toSorted((a, b) => rank(a) - rank(b)), notes };
  }
  const cards = drafts.flatMap(({ kind, count, ...rest }) =>
    kind === null || count === null ? [] : game.cardSchema.toCard({ ...rest, kind, count }),
  );
  return { ok: true, cards, hash: cardSetHash(cards), notes };
}

function readDrafts(sheet: Sheet, schema: CardSchema, report: Report): Draft[] {
  const { rows } = sheet;
  const excess = rows[MAX_CARDS];
  if (excess) report.fault('too-many-rows', excess, { most: MAX_CARDS });
  if (rows.length === 0) report.fault('no-cards');
  const all = rows.slice(0, MAX_CARDS).flatMap((row) => readRow(row, sheet, schema, report) ?? []);
  for (const { row, id, count } of all) if (count === 0) report.note('left-out', { row }, { value: id });
  const drafts = all.filter(({ count }) => count !== 0);
  if (rows.length > 0 && !excess) checkWholeSet(drafts, schema, report);
  return drafts;
}

function readRow({ row, cells, isTooLong }: SheetRow, sheet: Sheet, schema: CardSchema, report: Report): Draft | null {
  const shift = findShift(cells, sheet, schema);
  if (isTooLong) report.fault('too-many-cells', { row }, { found: cells.length, expected: sheet.width });
  else if (shift) report.fault('shifted-row', { row }, { value: shift.value, target: shift.target });
  else return new RowReader({ row, cells }, sheet.columns, schema, report).read();

  // A shifted row gets only that fault. Its id is kept, so that cards which name it get none.
  const draft = new RowReader({ row, cells: shift?.cells ?? cells }, sheet.columns, schema, new Report()).read();
  return draft && { ...draft, kind: null, count: null, effect: null, links: {} };
}
