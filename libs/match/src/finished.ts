import { isPass, itemAt, range, type Seat } from '@crumbtrail/engine';
import { isCompetitive, isLeaver, outcomeOf } from '@crumbtrail/protocol';
import type { FinishedMatch } from '@crumbtrail/ratings';
import type { MatchLog } from './log';

/** Someone who leaves after fewer moves than this has not really played. */
const MOVES_TO_COUNT = 5;

/** The summary that results, tallies and ratings are computed from. Null while the match is live. */
export function finishedMatch(log: MatchLog): FinishedMatch | null {
  const { header, attendance, game, head, gameResult } = log;
  const { id, tableId, ranked } = header;
  const outcome = outcomeOf(gameResult, attendance, isCompetitive(header));
  if (!outcome || !head) return null;
  const events = log.eventsAfter(0, null);
  const seats = header.seats.map(({ userId }, seat) => ({
    userId,
    departure: attendance.departures[seat] ?? null,
    departedAt: log.attendanceTracker.departedAt(seat),
    statistics: game.statistics(events, seat),
  }));
  return {
    id,
    game: game.id,
    tableId,
    ranked,
    endedAt: head.at,
    outcome,
    hadWinner: (gameResult ?? outcome).winners.length > 0,
    earlyLeavers: range(seats.length).filter(
      (seat) => isLeaver(attendance.departures[seat]) && movesBy(seat, log) < MOVES_TO_COUNT,
    ),
    seats,
  };
}

function movesBy(seat: Seat, { commits }: MatchLog): number {
  return commits.filter(
    ({ cause }) => cause.kind === 'command' && cause.seat === seat && cause.by === 'person' && !isPass(cause.command),
  ).length;
}

/**
 * A match's rescues, each with its event's `seq`. Those by a bot in a leaver's seat are not the leaver's, and are left
 * out.
 */
export function rescuesIn(log: MatchLog): { seq: number; by: Seat; of: Seat }[] {
  const events = log.eventsAfter(0, null);
  const causes = log.commits.flatMap(({ cause, events: caused }) => caused.map(() => cause));
  return (log.game.rescues?.(events) ?? []).flatMap(({ index, by, of }) => {
    const cause = itemAt(causes, index);
    return cause.kind === 'command' && cause.by === 'bot' ? [] : { seq: itemAt(events, index).seq, by, of };
  });
}
