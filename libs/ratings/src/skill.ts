import { itemAt, range, type Result } from '@crumbtrail/engine';
import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';

/** An estimate of a player's strength: its mean and its standard deviation. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export const NEWCOMER: Skill = rating();

const MIDDLE_RATING = 1500;
const POINTS_PER_MU = 20;
/** A rating is provisional above this deviation: for about four even matches of four seats, or twelve of two. */
const PROVISIONAL_SIGMA = 6;

/** From `mu` alone: openskill's own `ordinal` can rise after a loss. */
export function shownRating({ mu }: Skill): number {
  return Math.round(MIDDLE_RATING + (mu - NEWCOMER.mu) * POINTS_PER_MU);
}

export function isProvisional({ sigma }: Skill): boolean {
  return sigma > PROVISIONAL_SIGMA;
}

/** Each seat's skill after a match. Nobody gains by beating an early leaver. */
export function rateMatch(
  before: readonly Skill[],
  { places }: Result,
  leavers: readonly boolean[],
  hadWinner: boolean,
  earlyLeavers: readonly number[] = [],
): Skill[] {
  const players = range(before.length).filter((seat) => !earlyLeavers.includes(seat));
  const among = <Item>(items: readonly Item[]): Item[] => players.map((seat) => itemAt(items, seat));
  const rated = hadWinner && players.length > 1 ? rateByPlaces(among(before), among(places)) : among(before);
  // A leaver loses to everyone, to other leavers too, so that no tie among them can be a gain.
  const asLast = (seat: number): Skill =>
    itemAt(
      rateByPlaces(
        before,
        range(before.length).map((other) => Number(other === seat)),
      ),
      seat,
    );
  return before.map((_, seat) => (leavers[seat] ? asLast(seat) : itemAt(rated, players.indexOf(seat))));
}

/** The default model mishandles ties, and ours are common. */
function rateByPlaces(skills: readonly Skill[], places: readonly number[]): Skill[] {
  return rate(
    skills.map(({ mu, sigma }) => [{ mu, sigma }]),
    { model: bradleyTerryFull, rank: [...places] },
  ).flat();
}
