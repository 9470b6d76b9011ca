import type { ResultParts } from '@crumbtrail/review';

export const FACTORS = ['luck', 'own', 'rivals'] as const;

type Factor = (typeof FACTORS)[number];

export type Cause = 'luck.up' | 'luck.down' | 'own.down' | 'rivals.up' | 'rivals.down';

/** In percentage points. Less is not worth a word. */
const NOTABLE = 5;

/** In whole percentage points that still add up, since luck is the remainder anyway. */
export function inPoints(parts: ResultParts): ResultParts {
  const points = (part: keyof ResultParts): number => Math.round(100 * parts[part]) || 0;
  const [fair, own, rivals, result] = [points('fair'), points('own'), points('rivals'), points('result')];
  return { fair, own, rivals, result, luck: result - fair - own - rivals };
}

/** What did most to bring the result about, and the largest of the rest. Null if the seat ended much as it began. */
export function verdictOn(points: ResultParts): { main: Cause; next: Cause | null; isDespite: boolean } | null {
  const change = points.result - points.fair;
  const isAgainst = (factor: Factor): boolean => points[factor] * change < 0;
  const causeOf = (factor: Factor): Cause =>
    factor === 'own' ? 'own.down' : `${factor}.${points[factor] > 0 ? 'up' : 'down'}`;
  const bySize = FACTORS.toSorted((one, other) => Math.abs(points[other]) - Math.abs(points[one]));
  const main = bySize.find((factor) => !isAgainst(factor));
  if (!main || Math.abs(change) < NOTABLE) return null;
  const next = bySize.find((factor) => factor !== main && Math.abs(points[factor]) >= NOTABLE);
  return { main: causeOf(main), next: next ? causeOf(next) : null, isDespite: next !== undefined && isAgainst(next) };
}
