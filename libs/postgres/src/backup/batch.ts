import type { Row } from './format';

/** How much is in memory at once, on the way out or in. */
export const BATCH = { rows: 1000, characters: 2 ** 20 };

export function sizeOf(row: Row): number {
  return row.reduce((size, value) => size + (value?.length ?? 0), 0);
}
