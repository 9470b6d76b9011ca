import type { Cursor, Page } from '@crumbtrail/protocol';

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
