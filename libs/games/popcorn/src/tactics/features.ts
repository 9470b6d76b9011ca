import { cardOf, handOf, itemAt, known, range, type Seat, sum } from '@crumbtrail/engine';
import { fillsOwnBucket, type PopcornCard } from '../cards';
import { fusions } from '../legal';
import {
  BUCKET_SLOTS,
  bucketOf,
  FLAVOURS_TO_WIN,
  flavoursOf,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
  slotPoints,
  TURNS_EACH,
} from '../state';
import { gainOf, isNewFlavour, missingHalves } from './standing';

/** One seat's own features. Cards count by what they do, never by id, so that any card set can be evaluated. */
interface Profile {
  readonly hand: readonly PopcornCard[];
  readonly held: Held;
  readonly points: number;
  readonly flavours: number;
  /** Cards and fusions that would win at once. */
  readonly winners: number;
  /** The most points that one move could add. */
  readonly bestGain: number;
  /** The points in the hand that there is a place for. */
  readonly playable: number;
  readonly newFlavours: number;
  /** Cards in the hand that would make a fusion possible. */
  readonly halves: number;
  readonly canFuse: boolean;
}

type Held = Record<
  'vetoes' | 'counters' | 'deflects' | 'extinguishers' | 'burns' | 'spills' | 'sweeps' | 'toppings' | 'fetchers',
  number
>;

export function features(state: PopcornState): number[][] {
  const profiles = range(state.seats).map((seat) => profileOf(state, seat));
  const lateness = Math.max(0, state.turnsDone / state.seats / TURNS_EACH - 0.6) / 0.4;
  return profiles.map((own, seat) => {
    const bucket = bucketOf(state, seat);
    const last = bucket.at(-1);
    const wait = turnsUntil(state, seat);
    const { held, points, flavours } = own;
    const rivals = rivalsTo(state, seat, profiles);
    return [
      1,
      points / 4,
      Math.max(0, points - 5),
      flavours === bucket.length ? flavours / 3 : 0,
      Number(flavours === bucket.length && flavours === FLAVOURS_TO_WIN - 1),
      bucket.length / 3,
      Number(bucket.length === BUCKET_SLOTS),
      Number(bucket.length === BUCKET_SLOTS && !own.canFuse),
      bucket.filter((slot) => slotPoints(state, slot) <= 0).length,
      last ? Math.min(slotPoints(state, last), 6) / 2 : 0,
      Number(own.canFuse),
      Number(own.winners > 0),
      Math.min(own.winners, 3) / 2,
      Math.min(own.bestGain, 4) / 2,
      Math.min(own.playable, 8) / 4,
      Number(points + own.playable >= POINTS_TO_WIN),
      own.newFlavours / 2,
      Math.min(own.halves, 2),
      held.vetoes,
      held.counters,
      held.deflects,
      held.extinguishers,
      held.burns,
      held.spills,
      Math.min(held.sweeps, 2),
      held.toppings,
      held.fetchers,
      own.hand.length / 6,
      Number(state.stalled[seat]),
      Number(wait === 0),
      wait / 3,
      Number(own.winners > 0 && rivals.unanswered === 0),
      Number(own.winners > 0 && rivals.unanswered === 0 && wait === 0),
      Math.min(rivals.unanswered, 4) / 2,
      Math.min(rivals.spills, 3) / 2,
      Math.min(rivals.burns, 3) / 2,
      rivals.poisedBefore,
      rivals.poised,
      rivals.mostPoints / 4,
      (state.seats - 4) / 2,
      lateness,
    ];
  });
}

function turnsUntil({ turn, seats }: PopcornState, seat: Seat): number {
  return (seat - turn + seats) % seats;
}

/**
 * `unanswered` counts the rivals' vetoes that the seat cannot counter, and `poised` the rivals who could win in one
 * move.
 */
function rivalsTo(
  state: PopcornState,
  seat: Seat,
  profiles: readonly Profile[],
): Record<'unanswered' | 'spills' | 'burns' | 'poised' | 'poisedBefore' | 'mostPoints', number> {
  const rivals = { unanswered: 0, spills: 0, burns: 0, poised: 0, poisedBefore: 0, mostPoints: 0 };
  const answers = itemAt(profiles, seat).hand.map((card) => card.answers);
  profiles.forEach(({ hand, held, winners, points }, rival) => {
    if (rival === seat) return;
    for (const { kind, id } of hand) {
      if (kind !== 'veto') continue;
      const counter = answers.indexOf(id);
      if (counter < 0) rivals.unanswered++;
      else answers[counter] = null;
    }
    rivals.spills += held.spills;
    rivals.burns += held.burns;
    rivals.mostPoints = Math.max(rivals.mostPoints, points);
    if (winners > 0) rivals.poised++;
    if (winners > 0 && turnsUntil(state, rival) < turnsUntil(state, seat)) rivals.poisedBefore++;
  });
  return rivals;
}

function profileOf(state: PopcornState, seat: Seat): Profile {
  const hand = known(handOf(state, seat)).map((id) => cardOf(state, id));
  const bucket = bucketOf(state, seat);
  const [points, flavours, room] = [pointsOf(state, seat), flavoursOf(state, seat), BUCKET_SLOTS - bucket.length];
  const fillers = room > 0 ? hand.filter(fillsOwnBucket) : [];
  const toppings = bucket.some(({ card }) => cardOf(state, card).kind === 'flavour')
    ? hand.filter(({ effect }) => effect === 'top')
    : [];
  const fusionGains = fusions(state, seat).map(({ fusion, slots }) =>
    gainOf(state, seat, cardOf(state, fusion), slots),
  );
  const fusionGain = Math.max(0, ...fusionGains);
  const missing = fillers.length > 0 ? missingHalves(state, bucket) : [];

  let [winners, bestGain, filling, newFlavours, halves] = [
    Number(points + fusionGain >= POINTS_TO_WIN),
    fusionGain,
    0,
    0,
    0,
  ];
  fillers.forEach((card, index) => {
    const isNew = isNewFlavour(bucket, card);
    if (points + card.points >= POINTS_TO_WIN || (isNew && flavours === FLAVOURS_TO_WIN - 1)) winners++;
    if (isNew && card !== fillers[index - 1]) newFlavours++;
    if (missing.includes(card.id)) halves++;
    bestGain = Math.max(bestGain, card.points);
    filling += card.points;
  });
  for (const topping of toppings) {
    if (points + topping.points >= POINTS_TO_WIN) winners++;
    bestGain = Math.max(bestGain, topping.points);
  }
  const playable = Math.min(filling, bestGain + room - 1) + sum(toppings.map((card) => card.points)) + fusionGain;
  return {
    hand,
    held: heldIn(hand),
    points,
    flavours,
    winners,
    bestGain,
    playable,
    newFlavours,
    halves,
    canFuse: fusionGains.length > 0,
  };
}

function heldIn(hand: readonly PopcornCard[]): Held {
  const held = {
    vetoes: 0,
    counters: 0,
    deflects: 0,
    extinguishers: 0,
    burns: 0,
    spills: 0,
    sweeps: 0,
    toppings: 0,
    fetchers: 0,
  };
  for (const { kind, effect } of hand) {
    if (kind === 'veto') held.vetoes++;
    else if (kind === 'counter') held.counters++;
    else if (effect === 'deflect') held.deflects++;
    else if (effect === 'extinguish') held.extinguishers++;
    else if (effect === 'burn') held.burns++;
    else if (effect === 'spill') held.spills++;
    else if (effect === 'sweep') held.sweeps++;
    else if (effect === 'top') held.toppings++;
    else if (effect === 'dig' || effect === 'salvage' || effect === 'steal') held.fetchers++;
  }
  return held;
}
