import type { Card, CardSchema, Game } from '@crumbtrail/engine';
import { type CardFault, type CardNote, type CodePage, MAX_CARD_FILE_BYTES } from '@crumbtrail/protocol';
import { cardSetHash } from '@crumbtrail/record';
import { divergences, likelyCodePage } from './code-pages';
import { decodeCodePage, decodeUnicode, isWorkbook } from './decode';
import { MAX_CARDS } from './limits';
import { restoreLostLetters } from './lost-letters';
import { Report } from './report';
import { type Draft, RowReader } from './row';
import { readSheet, type Sheet } from './sheet';
import { checkWholeSet } from './whole-set';

/** A set with its cards in the file's order, or all that is wrong with the file in the order of its rows. */
export type Reading = { readonly notes: readonly CardNote[] } & (
  | { readonly ok: true; readonly cards: readonly Card[]; readonly hash: string }
  | { readonly ok: false; readonly faults: readonly CardFault[] }
);

/** `codePage` counts only for a file that is not Unicode. */
export function readCardSet(game: Game, bytes: Uint8Array, codePage?: CodePage): Reading {
  const report = new Report();
  const sheet = openSheet(bytes, game.cardSchema, codePage, report);
  const drafts = sheet ? readDrafts(sheet, game, report) : [];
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

function openSheet(bytes: Uint8Array, schema: CardSchema, named: CodePage | undefined, report: Report): Sheet | null {
  if (isWorkbook(bytes)) report.fault('not-text');
  else if (bytes.length > MAX_CARD_FILE_BYTES) report.fault('too-large', {}, { kilobytes: MAX_CARD_FILE_BYTES / 1024 });
  else
    return readSheet(
      decodeUnicode(bytes) ?? decodeCodePage(bytes, named ?? judge(bytes, schema, report)),
      schema,
      report,
    );
  return null;
}

/** The code page that the names point to. If they do not, that is a fault, and either serves to find the others. */
function judge(bytes: Uint8Array, schema: CardSchema, report: Report): CodePage {
  const readAs = (codePage: CodePage): Sheet | null => readSheet(decodeCodePage(bytes, codePage), schema, new Report());
  const [central, western] = [readAs('windows-1250'), readAs('windows-1252')];
  const cells = central && western ? divergences(central, western) : [];
  const [first] = cells;
  if (!first) return 'windows-1252';

  const encoding = likelyCodePage(cells);
  if (!encoding) report.fault('ambiguous-encoding', first, { central: first.central, western: first.western });
  else report.note('code-page', {}, { encoding, example: encoding === 'windows-1250' ? first.central : first.western });
  return encoding ?? 'windows-1252';
}

function readDrafts(rows: Sheet, { cardSchema, houseCards }: Game, report: Report): Draft[] {
  const excess = rows[MAX_CARDS];
  if (excess) report.fault('too-many-rows', excess, { most: MAX_CARDS });
  if (rows.length === 0) report.fault('no-cards');
  const all = rows.slice(0, MAX_CARDS).flatMap((row) => new RowReader(row, cardSchema, report).read() ?? []);
  for (const { row, id, count } of all) if (count === 0) report.note('left-out', { row }, { value: id });
  const drafts = all.filter(({ count }) => count !== 0);
  if (rows.length > 0 && !excess) checkWholeSet(drafts, cardSchema, report);
  return restoreLostLetters(drafts, houseCards, report);
}
