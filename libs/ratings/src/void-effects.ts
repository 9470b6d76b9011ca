import { type FinishedMatch, NO_STANDING, type RatedSeat, rateResult } from './ledger';
import { NEWCOMER, type Skill } from './skill';

/** An account's skill as it is, and as it would be without one match. */
export interface SkillPair {
  readonly kept: Skill;
  readonly voided: Skill;
}

export interface PastResult {
  readonly match: FinishedMatch;
  /** False for a void match, or a repeat. */
  readonly isRated: boolean;
  /** Each seat's skill before it. It is read only for an account that is not yet known. */
  readonly skillsBefore: readonly Skill[] | null;
}

export interface VoidEffects {
  readonly skills: ReadonlyMap<string, SkillPair>;
  /** How many of the other results would show another change of rating. */
  readonly changedResults: number;
}

export interface VoidStep {
  readonly voidId: string;
  /** In the order of rating, with none left out. */
  readonly results: readonly PastResult[];
  /** From the steps before. */
  readonly known: VoidEffects['skills'];
}

/** Rates a stretch of history with and without one match. */
export function voidEffects({ voidId, results, known }: VoidStep): VoidEffects {
  const skills = new Map(known);
  let changedResults = 0;
  for (const { match, isRated, skillsBefore } of results) {
    const pairs = match.seats.map(({ userId }, seat): [string, SkillPair] => {
      const stored = skillsBefore?.[seat] ?? NEWCOMER;
      return [userId ?? '', skills.get(userId ?? '') ?? { kept: stored, voided: stored }];
    });
    const rate = (side: keyof SkillPair): RatedSeat[] =>
      rateResult(match, new Map(pairs.map(([userId, pair]) => [userId, { ...NO_STANDING, ...pair[side] }])));
    const isAlike = pairs.every(([, { kept, voided }]) => kept.mu === voided.mu && kept.sigma === voided.sigma);
    const kept = isRated ? rate('kept') : [];
    const voided = !isRated || match.id === voidId ? [] : isAlike ? kept : rate('voided');
    if (match.id !== voidId && changesIn(kept) !== changesIn(voided)) changedResults++;
    pairs.forEach(([userId, pair], seat) =>
      skills.set(userId, { kept: skillIn(kept[seat]) ?? pair.kept, voided: skillIn(voided[seat]) ?? pair.voided }),
    );
  }
  return { skills, changedResults };
}

function skillIn(seat: RatedSeat | undefined): Skill | undefined {
  return seat && { mu: seat.standing.mu, sigma: seat.standing.sigma };
}

function changesIn(seats: readonly RatedSeat[]): string {
  return JSON.stringify(seats.map(({ change }) => change));
}
