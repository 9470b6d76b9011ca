import type { OwnMeasure } from '@crumbtrail/protocol';

/** Several of one kind can be in force at once. This is the one that ends last. */
export function longestSanction(measures: readonly OwnMeasure[], kind: OwnMeasure['kind']): OwnMeasure | undefined {
  return measures.filter((measure) => measure.kind === kind).sort((a, b) => (b.until ?? 0) - (a.until ?? 0))[0];
}
