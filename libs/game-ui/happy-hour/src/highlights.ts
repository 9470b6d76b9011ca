import { itemAt, range, type Seat } from '@crumbtrail/engine';
import { billFor, boardOf, type HappyHourEvent, type HappyHourState, ORGAN_LIMIT } from '@crumbtrail/happy-hour';
import { type Highlight, type Highlights, type PublicMatch, uiArt } from '@crumbtrail/ui';
import { art } from './art';
import { highlightMessages } from './messages/highlights';
import { isLeading } from './seat-status';

type Match = PublicMatch<HappyHourState, HappyHourEvent>;

/** A meal whose bill was paid. */
interface PaidMeal {
  /** The step at which the bill came, where a replay shows the whole meal and what it would do. */
  readonly seq: number;
  readonly before: HappyHourState;
  readonly after: HappyHourState;
  /** From the bill's coming to its payment. */
  readonly events: readonly HappyHourEvent[];
}

/** A runner-up who is this many points behind, or fewer, has nearly won. A star this near its limit has nearly killed. */
const NARROW_MARGIN = 2;

export const highlights: Highlights<HappyHourState, HappyHourEvent> = {
  text: highlightMessages,

  /** The meal from which a sole winner was alone in front of the living. */
  winningLead(match) {
    const [seat, sharer] = lastStateOf(match).outcome?.winners ?? [];
    if (seat === undefined || sharer !== undefined) return undefined;
    const meal = mealsOf(match).findLast(({ before }) => !isLeading(before, seat));
    if (!meal || !isLeading(meal.after, seat)) return undefined;
    const { seq, before, after } = meal;
    const { points } = boardOf(after, seat);
    const target = before.diners.find(
      (other) => !boardOf(after, other).alive && boardOf(after, other).points >= points,
    );
    if (target !== undefined) return { seq, icon: art.dead, message: 'lead.left', seat, target };
    const values = { points: points - boardOf(before, seat).points };
    return { seq, icon: uiArt.crown, message: 'lead.taken', seat, values };
  },

  longestChain(match) {
    const [meal] = mealsOf(match).sort(
      ({ before: a }, { before: b }) => b.table.length - a.table.length || b.diners.length - a.diners.length,
    );
    if (!meal || meal.before.table.length < 2) return undefined;
    const { inviter, table, diners } = meal.before;
    const values = { dishes: table.length, diners: diners.length };
    return { seq: meal.seq, icon: art.beer, message: 'meal', seat: inviter, values };
  },

  nearestMiss(match) {
    const meals = mealsOf(match).reverse();
    return rescue(meals, 'life') ?? nearWin(match, meals) ?? closeShave(match, meals) ?? rescue(meals, 'organ');
  },
};

function lastStateOf({ stops }: Match): HappyHourState {
  return itemAt(stops, stops.length - 1).state;
}

function mealsOf({ stops, events }: Match): PaidMeal[] {
  const stopAt = (seq: number): Match['stops'][number] | undefined => stops.find((stop) => stop.seq >= seq);
  return events.flatMap((bill) => {
    const paid = bill.type === 'BillPresented' && events.find(({ type, seq }) => type === 'BillPaid' && seq > bill.seq);
    const [before, after] = paid ? [stopAt(bill.seq), stopAt(paid.seq)] : [];
    if (!before || !after) return [];
    const between = events.filter(({ seq }) => seq > before.seq && seq <= after.seq);
    return { seq: before.seq, before: before.state, after: after.state, events: between };
  });
}

/** The first of these meals at which remedies or water saved a diner's life, or every organ that was at stake. */
function rescue(meals: readonly PaidMeal[], saved: 'life' | 'organ'): Highlight | undefined {
  for (const { seq, before, after, events } of meals) {
    for (const seat of before.diners) {
      const { dies, lost } = billFor(before, seat);
      const own = events.filter((event) => 'seat' in event && event.seat === seat);
      const isSaved =
        saved === 'life' ? dies && boardOf(after, seat).alive : !own.some(({ type }) => type === 'OrganLost');
      const [organ] = lost;
      if (!isSaved || !organ) continue;
      const cards = own.flatMap((event) =>
        event.type === 'RemediesTaken' ? event.remedies : event.type === 'WaterPlayed' ? event.card : [],
      );
      return { seq, icon: art.pill, message: `saved.${saved}`, seat, cards, values: { organ } };
    }
  }
  return undefined;
}

/** The loser with the most points, if they died with as many as the winner, or lived and fell just short. */
function nearWin(match: Match, latestFirst: readonly PaidMeal[]): Highlight | undefined {
  const last = lastStateOf(match);
  const winners = last.outcome?.winners ?? [];
  const pointsOf = (seat: Seat): number => boardOf(last, seat).points;
  const [winner] = winners;
  if (winner === undefined || !match.winners.includes(winner)) return undefined;
  const behind = (seat: Seat): number => pointsOf(winner) - pointsOf(seat);
  const [seat] = range(last.seats)
    .filter((other) => !winners.includes(other) && behind(other) <= (boardOf(last, other).alive ? NARROW_MARGIN : 0))
    .sort((a, b) => behind(a) - behind(b));
  const meal = latestFirst.find(({ before }) => seat !== undefined && boardOf(before, seat).alive);
  if (seat === undefined || !meal) return undefined;
  return boardOf(last, seat).alive
    ? { seq: meal.seq, icon: art.target, message: 'miss.short', seat, values: { points: behind(seat) } }
    : { seq: meal.seq, icon: art.dead, message: 'miss.died', seat, values: { points: pointsOf(seat) } };
}

/** The survivor whose star was nearest to giving out, at the meal that brought it there. */
function closeShave(match: Match, latestFirst: readonly PaidMeal[]): Highlight | undefined {
  const { boards } = lastStateOf(match);
  const damage = Math.max(...boards.map(({ alive, star }) => (alive ? star : 0)));
  const seat = boards.findIndex(({ alive, star }) => alive && star === damage);
  const meal =
    damage >= ORGAN_LIMIT - NARROW_MARGIN && latestFirst.find(({ before }) => boardOf(before, seat).star < damage);
  if (!meal) return undefined;
  return { seq: meal.seq, icon: art.organs.star, message: 'miss.star', seat, values: { damage, limit: ORGAN_LIMIT } };
}
