import { bora, discard, redraw, serve, take } from '../test/commands';
import { DEAD, given, noHands } from '../test/given';

const alive = (points) => ({ points });
const dead = (points) => ({ ...DEAD, points });

/** The last meal gives 2 points and 1 damage to the star to seats 0 and 1. */
function finished(...boards) {
  const match = given({ hands: noHands(boards.length), boards, served: ['pimenta'], deck: ['farofa'] });
  match.settle();
  return match;
}

describe('winning', () => {
  it.each([
    ['the most points win, counting the last meal', [alive(3), alive(0), alive(4)], [0], [1, 3, 2]],
    ['ties share the win, and the next place is skipped', [alive(3), alive(0), alive(5)], [0, 2], [1, 3, 1]],
    ['lower places are shared too', [alive(1), alive(1), alive(9), alive(0)], [2], [2, 2, 1, 4]],
    [
      'the dead cannot win, and tie below the living',
      [alive(0), { points: 30, star: 9 }, dead(9), alive(0)],
      [0],
      [1, 3, 3, 2],
    ],
    ['a survivor wins with no points', [{ star: 9 }, { star: 9 }, alive(0)], [2], [2, 2, 1]],
    ['with nobody alive, all have place 1 and none wins', [{ star: 9 }, { star: 9 }, dead(9)], [], [1, 1, 1]],
  ])('H27, H28: %s', (_, boards, winners, places) => {
    const match = finished(...boards);
    expect(match.status).toEqual({ kind: 'result', winners, places });
    expect(match.summary).toMatchObject({ waiting: [], winners, places });
  });

  it('H27: once the match is over, every command is refused and an expiry does nothing', () => {
    const match = finished({}, {}, {});
    for (const command of [serve('farofa'), discard('farofa'), bora, take(), redraw()])
      expect(match.refusal(0, command)).toBe('H27 match-over');
    expect([0, 1, 2].flatMap((seat) => match.legal(seat))).toEqual([]);
    expect(match.expire()).toEqual([]);
  });
});
