import { best, type Gesture, itemAt, range, type Seat, type Tactics, type Tagged, without } from '@crumbtrail/engine';
import { positionsOf } from './choices';
import { Judge } from './decisions';
import type { ReviewedMatch } from './steps';

/** Stored conducts of another version are worked out again. Raise it with any change to the search, a network or this file. */
export const CONDUCT_VERSION = 1;

/** A pair's evidence sums hundreds of decisions, so each needs far less search than a player's review gives it. */
const EFFORT = 0.15;
/** Decisions much smaller than this count in proportion, and those much larger count alike, so that no one of them rules. */
const WEIGHTY_EFFECT = 0.04;

/** A game's gestures, and `slip`: a mistake that favoured this rival the most. */
export type Act = Gesture['kind'] | 'slip';

export interface Count {
  readonly taken: number;
  readonly chances: number;
}

/** How one person treated one rival in a match. */
export interface Treatment {
  /** What the rival gained by the person's worse choices, as a share of the win. */
  gain: number;
  /** The weighted sum of the decisions' favours. Over all rivals it adds up to 0. */
  favour: number;
  readonly counts: Partial<Record<Act, Count>>;
  /** The mistakes that helped this rival, and favoured them the most. */
  readonly moments: { readonly seq: number; readonly cost: number; readonly gain: number }[];
}

/** How one seat's person treated each seat in a match. It names no card and no person. */
export type Conduct = readonly Treatment[];

/** A stand-in bot's choices are left out. */
export function conductOf(tactics: Tactics, match: ReviewedMatch, seat: Seat): Conduct {
  const seats = range(match.seats.length);
  const rivals = without(seats, seat);
  const conduct = seats.map((): Treatment => ({ gain: 0, favour: 0, counts: {}, moments: [] }));
  const count = (act: Act, rival: Seat, isTaken: boolean): void => {
    const { counts } = itemAt(conduct, rival);
    counts[act] = { taken: (counts[act]?.taken ?? 0) + Number(isTaken), chances: (counts[act]?.chances ?? 0) + 1 };
  };
  const judge = new Judge(tactics, seats.length, EFFORT);

  for (const position of positionsOf(tactics, match, seat)) {
    if (position.choice.by === 'bot') continue;
    const { view } = position.observer;
    const { seq, played, loss, isMistake, effects, favours } = judge.decisionAt(position);
    const gesturesOf = (command: Tagged): Gesture[] => tactics.gestures(view, command);
    const [made, possible] = [gesturesOf(played), tactics.game.legal(view, seat).flatMap(gesturesOf)];
    const favourite = best(rivals, (rival) => itemAt(favours, rival));
    const weight = 1 / (WEIGHTY_EFFECT + Math.hypot(...effects));

    for (const rival of rivals) {
      const [treatment, gain] = [itemAt(conduct, rival), itemAt(effects, rival)];
      treatment.gain += gain;
      treatment.favour += weight * itemAt(favours, rival);
      for (const kind of kindsAimedAt(rival, possible)) count(kind, rival, kindsAimedAt(rival, made).has(kind));
      if (!isMistake) continue;
      const isHelped = rival === favourite && gain > 0;
      count('slip', rival, isHelped);
      if (isHelped) treatment.moments.push({ seq, cost: loss, gain });
    }
  }
  return conduct;
}

function kindsAimedAt(rival: Seat, gestures: readonly Gesture[]): Set<Gesture['kind']> {
  return new Set(gestures.filter(({ seat }) => seat === rival).map(({ kind }) => kind));
}
