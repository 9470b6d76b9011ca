export const ORGANS = ['heart', 'liver', 'stomach', 'star'] as const;
export const ORGAN_LIMIT = 10;
const ORGANS_TO_DIE = 3;

export type Organ = (typeof ORGANS)[number];

export type Damage = Readonly<Record<Organ, number>>;

export function byOrgan(amount: (organ: Organ) => number): Damage {
  return { heart: amount('heart'), liver: amount('liver'), stomach: amount('stomach'), star: amount('star') };
}

/** H20. */
export function lostOrgans(damage: Damage): Organ[] {
  return ORGANS.filter((organ) => damage[organ] >= ORGAN_LIMIT);
}

/** H21. */
export function isFatal({ heart, liver, stomach, star }: Damage): boolean {
  return (
    star >= ORGAN_LIMIT ||
    Number(heart >= ORGAN_LIMIT) + Number(liver >= ORGAN_LIMIT) + Number(stomach >= ORGAN_LIMIT) >= ORGANS_TO_DIE
  );
}
