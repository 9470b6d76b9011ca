import type { Page } from '@crumbtrail/protocol';

/** A place in a list that is sorted downwards by a number and then an id. Unlike an offset, it costs nothing to skip to. */
export type Cursor = readonly [position: number, id: string];

const TOP: Cursor = [Number.MAX_SAFE_INTEGER, ''];

/** Null for text that is no cursor. */
export function readCursor(text: unknown): Cursor | null {
  if (text === undefined) return TOP;
  const [, position, id] = (typeof text === 'string' && /^(-?\d{1,15})\.([\w-]{1,64})$/.exec(text)) || [];
  return id === undefined ? null : [Number(position), id];
}

/** Runs a query for one row more than a page holds, which tells whether another follows. */
export async function pageOf<Row>(
  size: number,
  query: (limit: number) => Promise<Row[]>,
  cursorOf: (row: Row) => Cursor,
): Promise<Page<Row>> {
  const rows = await query(size + 1);
  const last = rows.length > size ? rows[size - 1] : undefined;
  return { items: rows.slice(0, size), next: last === undefined ? null : cursorOf(last).join('.') };
}
