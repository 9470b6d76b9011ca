import { type CardId, itemAt, range, type Seat } from '@crumbtrail/engine';
import {
  FLAVOURS_TO_WIN,
  flavoursOf,
  ifItStands,
  isCloseToWinning,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornEvent,
  type PopcornState,
} from '@crumbtrail/popcorn';
import { type Highlight, type Highlights, type PublicMatch, uiArt } from '@crumbtrail/ui';
import { art } from './art';
import { highlightMessages } from './messages/highlights';
import { scoring } from './scoring';

type Match = PublicMatch<PopcornState, PopcornEvent>;

export const highlights: Highlights<PopcornState, PopcornEvent> = {
  text: highlightMessages,

  /** The move from which a sole winner was alone in front, as on the score graph. At the credits, only points count. */
  winningLead(match) {
    const { outcome, seats } = itemAt(match.stops, match.stops.length - 1).state;
    const [winner, sharer] = outcome?.winners ?? [];
    if (winner === undefined || sharer !== undefined) return undefined;
    const measure = outcome?.by === 'credits' ? pointsOf : nearness;
    const taken = match.stops.findLastIndex(({ state }) =>
      range(seats).some((seat) => seat !== winner && measure(state, seat) >= measure(state, winner)),
    );
    const move = moveBefore(match, match.stops[taken + 1]?.seq ?? 0);
    if (!move) return undefined;
    const message = move.seat === winner ? 'lead.taken' : 'lead.given';
    return { seq: move.seq, icon: uiArt.crown, message, seat: winner, target: move.seat, cards: [move.card] };
  },

  longestChain(match) {
    let longest: Highlight | undefined;
    let [count, most] = [0, 0];
    for (const { type, seq } of match.events) {
      if (type === 'CardPlayed' || type === 'FusionDeclared') count = 0;
      if (type !== 'DefenceRaised' && type !== 'VetoThrown' && type !== 'VetoCountered') continue;
      const move = ++count > most && moveBefore(match, seq);
      if (!move) continue;
      most = count;
      longest = { seq, icon: art.veto, message: 'chain', seat: move.seat, cards: [move.card], values: { count } };
    }
    return longest;
  },

  nearestMiss(match) {
    const { outcome, seats } = itemAt(match.stops, match.stops.length - 1).state;
    const losers = range(seats).filter((seat) => !outcome?.winners.includes(seat) && !match.winners.includes(seat));
    return vetoedWin(match, losers) ?? closestCall(match, losers);
  },
};

function nearness(state: PopcornState, seat: Seat): number {
  return scoring.standing(state, seat).height;
}

function moveBefore({ events }: Match, seq: number): { seq: number; seat: Seat; card: CardId } | undefined {
  return events
    .filter((event) => event.type === 'CardPlayed' || event.type === 'FusionDeclared')
    .findLast((move) => move.seq <= seq);
}

/** The last move that would have won the match for one of these seats, but for a veto. */
function vetoedWin({ stops, events }: Match, losers: readonly Seat[]): Highlight | undefined {
  for (const stopped of events.filter((event) => event.type === 'MoveStopped').reverse()) {
    const before = stops.findLast(({ seq }) => seq < stopped.seq);
    const { move, veto } = before?.state ?? {};
    if (before && move && veto && losers.includes(move.seat) && ifItStands(before.state).winner === move.seat)
      return {
        seq: before.seq,
        icon: art.target,
        message: 'miss.vetoed',
        seat: move.seat,
        target: veto.seat,
        cards: [move.card],
      };
  }
  return undefined;
}

/** Where one of these seats first came nearest to winning, if that was close. */
function closestCall(match: Match, losers: readonly Seat[]): Highlight | undefined {
  const [closest] = match.stops
    .flatMap(({ seq, state }) => losers.map((seat) => ({ seq, state, seat })))
    .filter(({ state, seat }) => isCloseToWinning(state, seat))
    .sort((a, b) => nearness(b.state, b.seat) - nearness(a.state, a.seat));
  if (!closest) return undefined;
  const { state, seat } = closest;
  const [points, flavours] = [pointsOf(state, seat), flavoursOf(state, seat)];
  const values =
    points / POINTS_TO_WIN >= flavours / FLAVOURS_TO_WIN
      ? { by: 'points', short: POINTS_TO_WIN - points }
      : { by: 'flavours', short: FLAVOURS_TO_WIN - flavours };
  return { seq: closest.seq, icon: art.target, message: 'miss.close', seat, values };
}
