import type { Game } from '@crumbtrail/engine';
import { advise } from './advise';
import { cardSchema } from './card-schema';
import type { HappyHourCard } from './cards';
import { type HappyHourCommand, parseCommand } from './commands';
import { decide, expire, start } from './decide';
import { determinize, reshuffle } from './determinize';
import type { HappyHourEvent } from './events';
import { evolve } from './evolve';
import { firstSet, secondSet } from './house-sets';
import { legal } from './legal';
import { redact } from './redact';
import { boardOf, type HappyHourState, initial } from './state';
import { statistics } from './statistics';
import { status, summary } from './summary';

export const happyHour: Game<HappyHourCard, HappyHourState, HappyHourCommand, HappyHourEvent> = {
  id: 'happy-hour',
  title: 'Happy Hour',
  rulesVersion: 1,
  seats: { min: 3, max: 6 },
  houseCards: secondSet,
  earlierHouseSets: [firstSet],
  cardSchema,
  initial,
  start,
  parseCommand,
  decide,
  expire,
  evolve,
  redact,
  legal,
  status,
  isOut: (state, seat) => !boardOf(state, seat).alive,
  score: (state, seat) => boardOf(state, seat).points,
  opensChain: ({ type }) => type === 'MealStarted',
  statistics,
  summary,
  determinize,
  reshuffle,
  advise,
};

/** Every released version, oldest first. Stored matches need them all. */
export const versions: readonly Game[] = [happyHour];

export { type Bill, billFor, FULL_MEAL_BONUS } from './bill';
export { type Course, courseOf, COURSES, type HappyHourCard, isDish, type Kind } from './cards';
export { type Answer, BORA, type HappyHourCommand, KEEP_HAND, TAKE_NOTHING } from './commands';
export type { HappyHourEvent } from './events';
export { billAfter, mealAfter } from './lookahead';
export { type Damage, type Organ, ORGAN_LIMIT, ORGANS } from './organs';
export { type Reason, refusalOf } from './refusals';
export { allOfKind, boardOf, type HappyHourState, isLastRound, PILLS, seatsAtDesks } from './state';
