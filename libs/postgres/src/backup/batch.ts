import type { Row } from './format';

/** How much of a backup is in memory at once, while it is written or restored. */
export const BATCH = { rows: 1000, characters: 2 ** 20 };

export function sizeOf(row: Row): number {
  return row.reduce((size, value) => size + (value?.length ?? 0), 0);
}
