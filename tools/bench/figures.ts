import { itemAt } from '@crumbtrail/engine';

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.min(sorted.length - 1, Math.floor(sorted.length * share)));
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** Rounds to whole numbers from 100, to one decimal from 10, and otherwise to two. */
export function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value >= 100 ? 0 : value >= 10 ? 1 : 2 });
}

/** The median of several rounds, with their range. */
export function medianWithRange(values: readonly number[]): string {
  const range = values.length > 1 ? ` (${formatNumber(Math.min(...values))}–${formatNumber(Math.max(...values))})` : '';
  return formatNumber(median(values)) + range;
}

/** Formats a Markdown table, rounding its numbers. */
export function table(
  title: string,
  heads: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const cells = [
    heads,
    ...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : cell))),
  ];
  const widths = heads.map((_, column) => Math.max(3, ...cells.map((row) => itemAt(row, column).length)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(itemAt(widths, column))).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  return [title, '', ...[heads, rule, ...cells.slice(1)].map(line), ''].join('\n');
}
