import { itemAt, type Seat, sum } from '@crumbtrail/engine';
import type { Act, Conduct, Count, Treatment } from './conduct';

/** With fewer seats a person has no other rival to compare with. */
export const FEWEST_SEATS = 3;
export const FEWEST_MATCHES = 10;
/** Set on honest bots of mixed strength, so that about one pair in 200 reaches it. */
export const SUSPECT_SCORE = 3.2;
/** Honest pairs often reach this, but so do colluders with few matches, who must not be called ordinary. */
const UNCLEAR_SCORE = 2;
/**
 * Honest people also treat each other a little unevenly, and enough matches would make that look suspect. So past this
 * many, more matches only steady the score, and do not raise it.
 */
const FULL_EVIDENCE_MATCHES = 20;

const ACTS: readonly Act[] = ['rescue', 'block', 'target', 'slip'];

/** One of a pair in one match that they shared. */
export interface Side {
  readonly seat: Seat;
  readonly conduct: Conduct;
}

export type SharedMatch = readonly [Side, Side];

/** How one of a pair treated the other, beside how they treated everyone else in the same matches. */
export interface Comparison {
  /** What a rival gained in a match by their worse choices, on average, as a share of the win. */
  readonly gain: { readonly partner: number; readonly others: number };
  readonly counts: readonly { readonly act: Act; readonly partner: Count; readonly others: Count }[];
}

export interface Teaming {
  readonly finding: 'too-few' | 'ordinary' | 'unclear' | 'suspect';
  /** How far each favoured the other over their other rivals, in standard deviations. */
  readonly score: number;
  readonly comparisons: readonly [Comparison, Comparison];
}

/**
 * A permutation test. If the two are honest, then in each match a partner is just another rival, and would as likely have
 * had any other rival's favour. That gives the sum of their favours a mean of 0, and a variance that the matches show.
 */
export function teamingIn(matches: readonly SharedMatch[]): Teaming {
  const one = matches.map(([own, other]) => treatmentsBy(own, other));
  const other = matches.map(([partner, own]) => treatmentsBy(own, partner));
  const both = [...one, ...other];
  const favour = sum(both.map(({ partner }) => partner.favour));
  const variance = sum(both.map(({ partner, others }) => mean([partner, ...others].map((rival) => rival.favour ** 2))));
  const score = variance > 0 ? favour / Math.sqrt(variance * Math.max(1, matches.length / FULL_EVIDENCE_MATCHES)) : 0;
  const byScore = score >= SUSPECT_SCORE ? 'suspect' : score >= UNCLEAR_SCORE ? 'unclear' : 'ordinary';
  const finding = matches.length < FEWEST_MATCHES ? 'too-few' : byScore;
  return { finding, score, comparisons: [compare(one), compare(other)] };
}

interface Treatments {
  readonly partner: Treatment;
  readonly others: readonly Treatment[];
}

function treatmentsBy({ seat, conduct }: Side, partner: Side): Treatments {
  return {
    partner: itemAt(conduct, partner.seat),
    others: conduct.filter((_, rival) => rival !== seat && rival !== partner.seat),
  };
}

function compare(matches: readonly Treatments[]): Comparison {
  const partner = matches.map((match) => match.partner);
  const others = matches.flatMap((match) => match.others);
  const acts = ACTS.filter((act) => [...partner, ...others].some(({ counts }) => counts[act]));
  const total = (act: Act, rivals: readonly Treatment[]): Count => ({
    taken: sum(rivals.map(({ counts }) => counts[act]?.taken ?? 0)),
    chances: sum(rivals.map(({ counts }) => counts[act]?.chances ?? 0)),
  });
  const gainOf = (rivals: readonly Treatment[]): number => mean(rivals.map(({ gain }) => gain));
  return {
    gain: { partner: gainOf(partner), others: mean(matches.map((match) => gainOf(match.others))) },
    counts: acts.map((act) => ({ act, partner: total(act, partner), others: total(act, others) })),
  };
}

function mean(numbers: readonly number[]): number {
  return sum(numbers) / Math.max(1, numbers.length);
}
