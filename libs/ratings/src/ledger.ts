import { distinct, itemAt, type Result } from '@crumbtrail/engine';
import { type Departure, isLeaver, type RatingChange } from '@crumbtrail/protocol';
import { NEWCOMER, rateMatch, shownRating, type Skill } from './skill';

/** All that a finished match's log says about its seats. */
export interface FinishedMatch {
  readonly id: string;
  readonly game: string;
  readonly tableId: string;
  readonly ranked: boolean;
  readonly endedAt: number;
  readonly outcome: Result;
  readonly hadWinner: boolean;
  /** Those who left before they had really played. Missing from results that were rated without this rule. */
  readonly earlyLeavers?: readonly number[];
  readonly seats: readonly {
    readonly userId: string | null;
    readonly departure: Departure | null;
    readonly departedAt: number | null;
    readonly statistics: Readonly<Record<string, number>>;
  }[];
}

/** One account's rating and totals in one game. */
export interface Standing extends Skill {
  readonly matches: number;
  readonly wins: number;
  readonly lastPlayedAt: number;
  readonly statistics: Readonly<Record<string, number>>;
}

export const NO_STANDING: Standing = { ...NEWCOMER, matches: 0, wins: 0, lastPlayedAt: 0, statistics: {} };

export interface RatedSeat {
  readonly userId: string;
  readonly standing: Standing;
  /** Null for someone who stayed in a match that was not really played. */
  readonly change: RatingChange | null;
}

/** Whether at least two people really played. */
function wasPlayed({ seats, earlyLeavers = [] }: FinishedMatch): boolean {
  return seats.length - earlyLeavers.length >= 2;
}

/** The match's `rated` value. A repeat is over its company's daily cap. */
export function decisionOn(match: FinishedMatch, isRepeat: boolean): 'yes' | 'repeat' | 'unplayed' {
  return isRepeat ? 'repeat' : wasPlayed(match) ? 'yes' : 'unplayed';
}

export function rateResult(match: FinishedMatch, standings: ReadonlyMap<string, Standing>): RatedSeat[] {
  const before = match.seats.map(({ userId }) => standings.get(userId ?? '') ?? NO_STANDING);
  const skills = rateMatch(
    before,
    match.outcome,
    match.seats.map(({ departure }) => isLeaver(departure)),
    match.hadWinner,
    match.earlyLeavers,
  );

  return match.seats.map(({ userId, statistics }, seat) => {
    if (userId === null) throw new Error(`Ranked match ${match.id} has a seat with no account`);
    const [old, { mu, sigma }] = [itemAt(before, seat), itemAt(skills, seat)];
    if (!wasPlayed(match)) {
      // Only a leaver's loss stands. It does not count as a match, or make a rating any less provisional.
      const change = match.earlyLeavers?.includes(seat)
        ? { before: shownRating(old), after: shownRating({ mu, sigma }) }
        : null;
      return { userId, standing: change ? { ...old, mu } : old, change };
    }
    const keys = distinct([...Object.keys(old.statistics), ...Object.keys(statistics)]);
    const standing = {
      mu,
      sigma,
      matches: old.matches + 1,
      wins: old.wins + Number(match.outcome.winners.includes(seat)),
      lastPlayedAt: Math.max(old.lastPlayedAt, match.endedAt),
      statistics: Object.fromEntries(keys.map((key) => [key, (old.statistics[key] ?? 0) + (statistics[key] ?? 0)])),
    };
    return { userId, standing, change: { before: shownRating(old), after: shownRating(standing) } };
  });
}

/** Each seat's skill, by these standings. */
export function skillsIn({ seats }: FinishedMatch, standings: ReadonlyMap<string, Standing>): Skill[] {
  return seats.map(({ userId }) => standings.get(userId ?? '') ?? NO_STANDING).map(({ mu, sigma }) => ({ mu, sigma }));
}

/** Rates one game's matches in order, in memory, for a rebuild. */
export class Ledger {
  readonly standings = new Map<string, Standing>();

  enter(match: FinishedMatch): RatedSeat[] {
    const seats = rateResult(match, this.standings);
    for (const { userId, standing, change } of seats) if (change) this.standings.set(userId, standing);
    return seats;
  }
}
