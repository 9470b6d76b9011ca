import { cardOf, handOf, type Seat } from '@crumbtrail/engine';
import type { HappyHourCard } from '../cards';
import { survival, wearAhead } from '../estimates';
import { isFatal, ORGAN_LIMIT } from '../organs';
import { type Board, boardOf, type HappyHourState } from '../state';

const DEATH = -1000;

/** Scores meals for one seat, weighing points against its health at this stage of the match. */
export class MealScorer {
  private readonly board: Board;
  private readonly wear: number;
  /** How many points the seat would give to be e times as likely to live. */
  private readonly caution: number;

  constructor(
    state: HappyHourState,
    seat: Seat,
    private readonly saladsAndWaters = saladsAndWatersOf(state, seat),
  ) {
    const rivals = state.boards.filter(({ alive }, other) => alive && other !== seat);
    this.board = boardOf(state, seat);
    this.wear = wearAhead(state, rivals);
    const lead = this.board.points - Math.max(...rivals.map(({ points }) => points));
    this.caution = (1 + 0.85 * this.wear) * (lead > 0 ? 1 + lead / 3 : 1 / (1 - lead / 12));
  }

  /** The appeal, in points, of eating these dishes after spending so many salads or waters and perhaps a pill. */
  score(dishes: readonly HappyHourCard[], spent = 0, remedy?: HappyHourCard): number {
    const { board } = this;
    const taken = { heart: 0, liver: 0, stomach: 0, star: 0 };
    let { points } = board;
    for (const { damage, points: more } of remedy?.effect === 'purge' ? [] : dishes) {
      points += more;
      if (remedy?.effect !== 'shield-heart') taken.heart += damage.heart;
      if (remedy?.effect !== 'shield-liver') taken.liver += damage.liver;
      if (remedy?.effect !== 'shield-stomach') taken.stomach += damage.stomach;
      taken.star += damage.star;
    }
    if (remedy) {
      taken.heart += remedy.damage.heart;
      taken.liver += remedy.damage.liver;
      taken.stomach += remedy.damage.stomach;
      taken.star += remedy.damage.star;
    }
    const diverted =
      (board.heart < ORGAN_LIMIT ? 0 : taken.heart) +
      (board.liver < ORGAN_LIMIT ? 0 : taken.liver) +
      (board.stomach < ORGAN_LIMIT ? 0 : taken.stomach);
    const after = {
      points,
      heart: Math.min(ORGAN_LIMIT, board.heart + taken.heart),
      liver: Math.min(ORGAN_LIMIT, board.liver + taken.liver),
      stomach: Math.min(ORGAN_LIMIT, board.stomach + taken.stomach),
      star: board.star + taken.star + diverted,
      pills: board.pills - (remedy ? 1 : 0),
      alive: true,
    };
    if (isFatal(after)) return DEATH;
    return points + this.caution * Math.log(survival(after, this.saladsAndWaters - spent, this.wear));
  }
}

function saladsAndWatersOf(state: HappyHourState, seat: Seat): number {
  let saladsAndWaters = 0;
  for (const id of handOf(state, seat)) {
    const kind = id && cardOf(state, id).kind;
    if (kind === 'salad' || kind === 'water') saladsAndWaters++;
  }
  return saladsAndWaters;
}
