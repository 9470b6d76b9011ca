import { cardOf } from '@crumbtrail/engine';
import type { Answer, HappyHourCard, HappyHourState } from '@crumbtrail/happy-hour';

/** H8's six answers, in the book's order. */
export const ANSWER_NAMES = ['bora', 'more', 'salad', 'water', 'friend', 'everyone'] as const;

export type AnswerName = (typeof ANSWER_NAMES)[number];

/** The answer that a card gives. */
export function answerGivenBy({ kind, effect }: HappyHourCard): AnswerName {
  if (kind === 'salad' || kind === 'water' || kind === 'friend') return kind;
  return effect === 'banquet' ? 'everyone' : 'more';
}

/** One command can be several answers at once, such as a salad, water and a friend. */
export function namesOf(
  state: HappyHourState,
  { add, salad, water, friend }: Answer,
  isPickingFriend = false,
): AnswerName[] {
  const ordered = add.map((id) => answerGivenBy(cardOf(state, id)));
  const everyone = ordered.includes('everyone');
  const given = {
    bora: false,
    more: ordered.length > 0 && !everyone,
    salad,
    water,
    friend: isPickingFriend || friend !== undefined,
    everyone,
  };
  const names = ANSWER_NAMES.filter((name) => given[name]);
  return names.length > 0 ? names : ['bora'];
}
