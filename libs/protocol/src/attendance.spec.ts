import { attendanceAfter, fullAttendance, outcomeOf } from './attendance';

const left = (seat, why = 'resigned') => ({ type: 'SeatLeft', seat, why });
const result = (winners, places) => ({ kind: 'result', winners, places });
const after = (...events) => attendanceAfter(fullAttendance(4), events);
const PLAYED = result([0], [1, 2, 3, 3]);

describe('outcomeOf', () => {
  it('is null while the match goes on', () => {
    expect(outcomeOf(null, after(left(0)), true)).toBeNull();
  });

  it.each([
    ['nobody left', [], true],
    ['the winner left a friendly match', [left(0)], false],
    ['a player who was out went', [left(1, 'out')], true],
    ['a leaver came back', [left(0), { type: 'SeatReturned', seat: 0 }], true],
  ])("is the game's own if %s", (_, events, ranked) => {
    expect(outcomeOf(PLAYED, after(...events), ranked)).toEqual(PLAYED);
  });

  it.each(['resigned', 'absent'])('puts a ranked leaver (%s) last, and closes up the rest', (why) => {
    expect(outcomeOf(PLAYED, after(left(1, why)), true)).toEqual(result([0], [1, 4, 2, 2]));
  });

  it("gives a win by a leaver's bot to the best who stayed, and ties leavers", () => {
    expect(outcomeOf(PLAYED, after(left(0), left(3)), true)).toEqual(result([1], [3, 1, 2, 3]));
  });

  it("shares a win by a leaver's bot among those who tie behind it", () => {
    expect(outcomeOf(result([0], [1, 2, 2, 2]), after(left(0)), true)).toEqual(result([1, 2, 3], [4, 1, 1, 1]));
  });

  it('places the last person first, then those who were out, then leavers', () => {
    const attendance = after(left(0), left(1, 'out'), left(3), { type: 'MatchConceded', winner: 2 });
    expect(outcomeOf(null, attendance, true)).toEqual(result([2], [3, 2, 1, 3]));
  });

  it('has no winner for an abandoned match', () => {
    expect(outcomeOf(null, after({ type: 'MatchAbandoned' }), false)).toEqual(result([], [1, 1, 1, 1]));
  });
});
