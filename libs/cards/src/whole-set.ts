import { ascending, type CardSchema, type LinkColumn, sum } from '@crumbtrail/engine';
import { MAX_COPIES } from './limits';
import type { Report } from './report';
import type { Draft } from './row';
import { nearest } from './words';

/** Checks across rows. An unreadable cell is assumed to be valid, so that one mistake gives one fault. */
export function checkWholeSet(drafts: readonly Draft[], schema: CardSchema, report: Report): void {
  for (const draft of drafts) {
    const first = drafts.find(({ id }) => id === draft.id) ?? draft;
    if (draft.id && first !== draft)
      report.fault('repeated-id', { row: draft.row, column: 'id' }, { value: draft.id, first: first.row });
  }
  for (const link of schema.links) checkLinks(drafts, link, report);

  for (const { column, value, most } of schema.ceilings) {
    const alike = drafts.filter((draft) => draft[column] === value);
    const excess = alike[most];
    if (excess) report.fault('too-many-alike', { row: excess.row, column }, { value, most, found: alike.length });
  }
  for (const { kinds, least } of schema.floors) {
    const copiesOf = (wanted: readonly (string | null)[]): number =>
      sum(drafts.map(({ kind, count }) => (wanted.includes(kind) ? (count ?? least) : 0)));
    const found = copiesOf(kinds);
    if (found + copiesOf([null]) < least)
      report.fault('too-few-copies', { column: 'count' }, { kinds: kinds.join(', '), least, found });
  }
  const found = sum(drafts.map(({ count }) => count ?? 0));
  if (found > MAX_COPIES) report.fault('too-many-copies', { column: 'count' }, { found, most: MAX_COPIES });
}

function checkLinks(drafts: readonly Draft[], { name, kind, sharedBy }: LinkColumn, report: Report): void {
  const suitable = drafts.filter((draft) => (draft.kind ?? kind) === kind).map(({ id }) => id);
  const uses = new Map<string, number>();
  for (const { row, links } of drafts) {
    const place = { row, column: name };
    const ids = links[name] ?? [];
    for (const value of new Set(ids)) {
      if (suitable.includes(value)) continue;
      if (suitable.length === 0 || drafts.some(({ id }) => id === value))
        report.fault('wrong-link', place, { value, kind });
      else report.fault('unknown-card', place, { value, kind, nearest: nearest(value, suitable) });
    }
    const value = ascending(ids).join(' ');
    const used = (uses.get(value) ?? 0) + 1;
    uses.set(value, used);
    if (value && sharedBy !== undefined && used > sharedBy)
      report.fault('overused-link', place, { value, most: sharedBy });
  }
}
