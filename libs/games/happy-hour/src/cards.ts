import type { Card } from '@crumbtrail/engine';
import type { Damage } from './organs';

export type Kind = Course | 'portion' | 'water' | 'friend' | 'salad' | 'remedy';

export type Effect = 'banquet' | 'irresistible' | 'purge' | 'shield-heart' | 'shield-liver' | 'shield-stomach';

/** A meal has one place for each course. Mains and portions share one. */
export const COURSES = ['main', 'side', 'drink', 'dessert'] as const;

export type Course = (typeof COURSES)[number];

export interface HappyHourCard extends Card {
  readonly kind: Kind;
  readonly points: number;
  /** For a remedy, its side effect. */
  readonly damage: Damage;
  readonly effect: Effect | null;
  /** Which facts of the card the printed rules give. The others are our own design. */
  readonly fromRulebook: readonly string[];
}

/** Null for a card that is no dish. */
export function courseOf({ kind }: HappyHourCard): Course | null {
  if (kind === 'portion') return 'main';
  return kind === 'main' || kind === 'side' || kind === 'drink' || kind === 'dessert' ? kind : null;
}

export function isDish(card: HappyHourCard): boolean {
  return courseOf(card) !== null;
}

/** H10: all food but a banquet. */
export function saladRefuses(dish: HappyHourCard): boolean {
  return dish.kind !== 'drink' && dish.effect !== 'banquet';
}

/** H2. */
export function belongsInDeck({ kind }: HappyHourCard): boolean {
  return kind !== 'salad' && kind !== 'remedy';
}
