import type { Game } from '@crumbtrail/engine';
import { advise } from './advise';
import { cardSchema } from './card-schema';
import type { PopcornCard } from './cards';
import { parseCommand, type PopcornCommand } from './commands';
import { decide, expire, start } from './decide';
import { determinize, reshuffle } from './determinize';
import type { PopcornEvent } from './events';
import { evolve } from './evolve';
import { fateOfMove } from './fate';
import { firstSet, secondSet } from './house-sets';
import { legal } from './legal';
import { redact } from './redact';
import { rescues } from './rescues';
import { hasLowStakes } from './stakes';
import { initial, pointsOf, type PopcornState } from './state';
import { statistics } from './statistics';
import { status, summary } from './summary';

export const popcorn: Game<PopcornCard, PopcornState, PopcornCommand, PopcornEvent> = {
  id: 'popcorn',
  title: 'Popcorn Sheep',
  rulesVersion: 1,
  seats: { min: 2, max: 6 },
  houseCards: secondSet,
  earlierHouseSets: [firstSet],
  cardSchema,
  briskBotMs: 600,
  initial,
  start,
  parseCommand,
  decide,
  expire,
  evolve,
  redact,
  legal,
  status,
  hasLowStakes,
  opensChain: ({ type }) => type === 'TurnStarted',
  fateOfMove,
  rescues,
  score: pointsOf,
  statistics,
  summary,
  determinize,
  reshuffle,
  advise,
};

/** Every released version, oldest first. Stored matches need them all. */
export const versions: readonly Game[] = [popcorn];

export type { Kind, PopcornCard } from './cards';
export type { CardCommand, Fuse, PopcornCommand } from './commands';
export type { PopcornEvent } from './events';
export { ifItStands } from './lookahead';
export { isCloseToWinning } from './stakes';
export {
  BUCKET_SLOTS,
  bucketOf,
  cardsIn,
  DIG_DEPTH,
  FLAVOURS_TO_WIN,
  flavoursOf,
  HAND_LIMIT,
  leftOf,
  type Move,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
  seatUnderAttack,
  slotPoints,
  TURNS_EACH,
} from './state';
export { whyNot } from './why-not';
