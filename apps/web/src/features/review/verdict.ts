import type { ResultParts } from '@crumbtrail/review';

export const FACTORS = ['luck', 'decisions'] as const;

export type Factor = (typeof FACTORS)[number];

type Cause = `${Factor}.${'up' | 'down'}`;

/** A share of the win. Less is not worth a word. */
const NOTABLE = 0.05;

/** A factor's share of all that moved a seat's chance. Over a match the factor itself can pass 100%, which reads as nonsense. */
export function weightOf(factor: Factor, parts: ResultParts): number {
  return Math.abs(parts[factor]) / (Math.abs(parts.luck) + Math.abs(parts.decisions)) || 0;
}

/** What did most to bring the result about, and the other if it mattered. Null if the seat ended much as it began. */
export function verdictOn(parts: ResultParts): { main: Cause; next: Cause | null; isDespite: boolean } | null {
  if (Math.abs(parts.result - parts.fair) < NOTABLE) return null;
  const causeOf = (factor: Factor): Cause => `${factor}.${parts[factor] > 0 ? 'up' : 'down'}`;
  const [main, other] = weightOf('luck', parts) >= 0.5 ? FACTORS : (['decisions', 'luck'] as const);
  const next = Math.abs(parts[other]) >= NOTABLE ? causeOf(other) : null;
  return { main: causeOf(main), next, isDespite: next !== null && parts.luck * parts.decisions < 0 };
}
