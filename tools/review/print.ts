import type { Estimate } from '@crumbtrail/balance';

/** In points, with its 95% interval. */
export function points(estimate: Estimate | null, digits = 1): string {
  if (!estimate) return 'too few';
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((share) =>
    (100 * share).toFixed(digits),
  );
  return `${value} (${low} to ${high})`;
}
