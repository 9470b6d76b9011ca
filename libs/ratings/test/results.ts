import { fullAttendance, outcomeOf } from '@crumbtrail/protocol';

/** A ranked match that its game ended with these places. */
export function finished(
  userIds,
  places,
  { leavers = [], earlyLeavers, hadWinner = true, endedAt = 0, statistics = {} } = {},
) {
  const departures = userIds.map((_, seat) => (leavers.includes(seat) ? 'resigned' : null));
  const winners = hadWinner ? places.flatMap((place, seat) => (place === 1 ? [seat] : [])) : [];
  const attendance = { ...fullAttendance(userIds.length), departures };
  return {
    id: 'match',
    endedAt,
    hadWinner,
    earlyLeavers,
    outcome: outcomeOf({ kind: 'result', winners, places }, attendance, true),
    seats: userIds.map((userId, seat) => ({ userId, departure: departures[seat], statistics })),
  };
}
