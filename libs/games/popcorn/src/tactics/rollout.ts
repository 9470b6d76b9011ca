import { best, cardOf, handOf, isPass, itemAt, type Rng, type Seat } from '@crumbtrail/engine';
import { cardWorth } from '../advise';
import { fillsOwnBucket } from '../cards';
import type { Fuse, Play, PopcornCommand } from '../commands';
import { legal } from '../legal';
import {
  BUCKET_SLOTS,
  bucketOf,
  FLAVOURS_TO_WIN,
  flavoursOf,
  HAND_LIMIT,
  type Move,
  pendingMove,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
  slotPoints,
} from '../state';
import { gainOf, holds, isNewFlavour, missingHalves, nearness, wouldWin } from './standing';

// Appeal is measured roughly in points.

const WIN = 20;
const NOISE = 0.8;
const COST_OF_A_VETO = 2.2;

export function rolloutMove(state: PopcornState, seat: Seat, rng: Rng): PopcornCommand {
  const options = legal(state, seat);
  if (options.length === 1) return itemAt(options, 0);
  if (state.question === 'window')
    return best(options, (command) =>
      isPass(command) ? 0 : reactionAppeal(state, seat, command) + 2 * NOISE * (rng.fraction() - 0.5),
    );
  return best(options, (command) => appeal(state, seat, command) + NOISE * rng.fraction());
}

function appeal(state: PopcornState, seat: Seat, command: PopcornCommand): number {
  switch (command.type) {
    case 'play':
      return playAppeal(state, seat, command);
    case 'fuse':
      return fusionAppeal(state, seat, command);
    case 'keep':
      return cardWorth(state, seat, command.card);
    case 'discard':
      return -cardWorth(state, seat, command.card);
    default:
      return handOf(state, seat).length < HAND_LIMIT - 1 ? 0.7 : 0.3;
  }
}

function playAppeal(state: PopcornState, seat: Seat, { card: id, slot = 0, target = seat, take = id }: Play): number {
  const card = cardOf(state, id);
  const bucket = bucketOf(state, seat);
  if (pointsOf(state, seat) + gainOf(state, seat, card) >= POINTS_TO_WIN) return WIN - card.points;
  if (fillsOwnBucket(card)) {
    const isNew = isNewFlavour(bucket, card);
    if (isNew && flavoursOf(state, seat) === FLAVOURS_TO_WIN - 1) return WIN;
    const halves = missingHalves(state, bucket);
    const pairs = halves.includes(id);
    const clogs = bucket.length === BUCKET_SLOTS - 1 && !pairs && !halves.some((half) => holds(bucket, half));
    return card.points + (isNew ? 0.3 : -0.3) + (pairs ? 0.6 : 0) - (clogs ? 2 : 0);
  }
  switch (card.effect) {
    case 'top':
      return card.points - 0.1 * slot;
    case 'sweep':
      return (bucket.length === BUCKET_SLOTS ? 2.4 : 0.3 * bucket.length) - slotPoints(state, itemAt(bucket, slot));
    case 'salvage':
      return 0.25 * cardWorth(state, seat, take);
    case 'dig':
      return 0.9;
    default:
      return (card.effect === 'steal' ? 0.6 : 0) + harmTo(state, target, id) * nearness(state, target) ** 2;
  }
}

function fusionAppeal(state: PopcornState, seat: Seat, { fusion, slots, target = seat }: Fuse): number {
  const gain = gainOf(state, seat, cardOf(state, fusion), slots);
  const aim = harmTo(state, target, fusion) * nearness(state, target) ** 2;
  return (pointsOf(state, seat) + gain >= POINTS_TO_WIN ? WIN : gain + 0.2 * bucketOf(state, seat).length) + 0.5 * aim;
}

/** What an attack or a fusion's power costs the seat that it hits. */
function harmTo(state: PopcornState, seat: Seat, card: Move['card']): number {
  const bucket = bucketOf(state, seat);
  const last = bucket.at(-1);
  switch (cardOf(state, card).effect) {
    case 'burn':
      return bucket.length < BUCKET_SLOTS ? 0.8 + 0.6 * bucket.length : 0;
    case 'spill':
      return last ? 1.3 * slotPoints(state, last) - (bucket.length === BUCKET_SLOTS ? 1 : 0) : 0;
    case 'peek':
      return 0;
    default:
      return 0.8;
  }
}

/** The appeal of a reaction, where passing scores 0. */
function reactionAppeal(state: PopcornState, seat: Seat, { type }: PopcornCommand): number {
  const move = pendingMove(state);
  const threat = threatOf(state, seat, move);
  if (type === 'defend') return threat - 0.4;
  // While a defence is up, to stop the card below the veto is to let the move through.
  const gainFromVeto = state.defence ? -threat : threat;
  return type === 'veto' ? gainFromVeto - COST_OF_A_VETO : -gainFromVeto - 0.9;
}

/** How much worse off a seat is if the move stands. */
function threatOf(state: PopcornState, seat: Seat, move: Move): number {
  const { target } = move;
  if (wouldWin(state, move)) return move.seat === seat ? -WIN : WIN;
  const gain = gainOf(state, move.seat, cardOf(state, move.card), move.slots);
  const fromGain = move.seat === seat ? -gain - 0.3 : gain * nearness(state, move.seat) * 1.5;
  if (target === undefined) return fromGain;
  const harm = harmTo(state, target, move.card);
  return fromGain + (target === seat ? harm : -0.6 * harm * nearness(state, target));
}
