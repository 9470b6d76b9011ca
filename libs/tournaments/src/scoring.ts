import { countOf, itemAt, type Result, type Seat } from '@crumbtrail/engine';
import { type Departure, isLeaver } from '@crumbtrail/protocol';

export interface MatchScore {
  readonly points: number;
  readonly won: boolean;
  /** The game's own. */
  readonly score: number;
}

/** For each seat, 100 × the share of rivals placed below it, a tie counting half. A leaver gets nothing. */
export function scoresIn(
  { places, winners }: Result,
  departures: readonly (Departure | null)[],
  scoreOf: (seat: Seat) => number,
): MatchScore[] {
  return departures.map((departure, seat) => {
    if (isLeaver(departure)) return { points: 0, won: false, score: 0 };
    const place = itemAt(places, seat);
    const beaten = places.filter((other) => other > place).length + (countOf(places, place) - 1) / 2;
    return { points: (100 * beaten) / (places.length - 1), won: winners.includes(seat), score: scoreOf(seat) };
  });
}
