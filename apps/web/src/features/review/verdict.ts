import { sum } from '@crumbtrail/engine';
import type { ResultParts } from '@crumbtrail/review';

export const FACTORS = ['luck', 'own', 'rivals'] as const;

export type Factor = (typeof FACTORS)[number];

type Cause = 'luck.up' | 'luck.down' | 'own.down' | 'rivals.up' | 'rivals.down';

/** A share of the win. Less is not worth a word. */
const NOTABLE = 0.05;

/** A factor's share of all that moved a seat's chance. Over a match the factor itself can pass 100%, which reads as nonsense. */
export function weightOf(factor: Factor, parts: ResultParts): number {
  return Math.abs(parts[factor]) / sum(FACTORS.map((any) => Math.abs(parts[any]))) || 0;
}

/** What did most to bring the result about, and the largest of the rest. Null if the seat ended much as it began. */
export function verdictOn(parts: ResultParts): { main: Cause; next: Cause | null; isDespite: boolean } | null {
  const change = parts.result - parts.fair;
  const isAgainst = (factor: Factor): boolean => parts[factor] * change < 0;
  const causeOf = (factor: Factor): Cause =>
    factor === 'own' ? 'own.down' : `${factor}.${parts[factor] > 0 ? 'up' : 'down'}`;
  const bySize = FACTORS.toSorted((one, other) => Math.abs(parts[other]) - Math.abs(parts[one]));
  const main = bySize.find((factor) => !isAgainst(factor));
  if (!main || Math.abs(change) < NOTABLE) return null;
  const next = bySize.find((factor) => factor !== main && Math.abs(parts[factor]) >= NOTABLE);
  return { main: causeOf(main), next: next ? causeOf(next) : null, isDespite: next !== undefined && isAgainst(next) };
}
