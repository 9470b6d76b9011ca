import { best, itemAt, range, type Seat } from '@crumbtrail/engine';
import type { Chances } from './chances';
import type { Decision } from './decisions';

const SHOWN = 3;
const SMALLEST_TURN = 0.15;
/** A loss that would be shown as 0%. */
const NEGLIGIBLE_LOSS = 0.005;

/** A chain, from the event `fromSeq` to the event `seq`, that moved the chances far. `seat` gained the most. */
export interface TurningPoint {
  readonly fromSeq: number;
  readonly seq: number;
  readonly seat: Seat;
  readonly before: number;
  readonly after: number;
}

/** A seat's result in parts: `fair + luck + decisions = result`. */
export interface ResultParts {
  /** An even share. */
  readonly fair: number;
  /** The deal and the draws. */
  readonly luck: number;
  /** The rest: its own decisions, against its rivals'. */
  readonly decisions: number;
  /** Its share of the win, or its last chance if the match was cut short. */
  readonly result: number;
}

/** The three largest, in order of play. */
export function turningPoints(chances: readonly Chances[]): TurningPoint[] {
  const points = chances.slice(1).map(({ seq, shares }, index) => {
    const from = itemAt(chances, index);
    const seat = best(range(shares.length), (one) => itemAt(shares, one) - itemAt(from.shares, one));
    return { fromSeq: from.seq, seq, seat, before: itemAt(from.shares, seat), after: itemAt(shares, seat) };
  });
  const gain = ({ before, after }: TurningPoint): number => after - before;
  return points
    .filter((point) => gain(point) >= SMALLEST_TURN)
    .sort((one, other) => gain(other) - gain(one))
    .slice(0, SHOWN)
    .sort((one, other) => one.seq - other.seq);
}

/** Up to three, costliest first. If a person made any of the seat's decisions, a stand-in bot's are left out. */
export function costliest(decisions: readonly Decision[], seat: Seat): Decision[] {
  const own = decisions.filter((decision) => decision.seat === seat);
  const by = own.some((decision) => decision.by === 'person') ? 'person' : 'bot';
  return own
    .filter((decision) => decision.by === by && decision.loss >= NEGLIGIBLE_LOSS)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, SHOWN);
}

export function resultParts(chances: readonly Chances[], lucks: readonly number[], seat: Seat): ResultParts {
  const { shares } = itemAt(chances, chances.length - 1);
  const [fair, luck, result] = [1 / shares.length, itemAt(lucks, seat), itemAt(shares, seat)];
  return { fair, luck, decisions: result - fair - luck, result };
}
