import { range, seededChance } from '@crumbtrail/engine';
import { finished } from '../test/results';
import { companyIn, isProvisional, Ledger, NO_STANDING, rateResult } from './index';

const FOUR = ['ann', 'bob', 'cat', 'dan'];
const PAIR = ['ann', 'bob'];
const gains = (seats) => seats.map(({ change }) => change.after - change.before);

/** Tables of 2 to 6, with any skills, any ties and any leavers. Gives each seat's move in `mu`. */
function randomResults(hadWinner) {
  return range(1500).map((seed) => {
    const chance = seededChance(seed);
    const seats = range(2 + chance.pick(range(5)));
    const scores = seats.map(() => (hadWinner ? chance.pick(range(4)) : 0));
    const places = scores.map((own) => 1 + scores.filter((other) => other > own).length);
    const leavers = seats.filter(() => chance.pick(range(4)) === 0);
    const before = seats.map(() => ({
      ...NO_STANDING,
      mu: chance.pick(range(70)) - 10,
      sigma: 0.5 + chance.pick(range(9)),
    }));
    const match = finished(seats.map(String), places, { leavers, hadWinner });
    const rated = rateResult(match, new Map(before.map((standing, seat) => [String(seat), standing])));
    const moves = rated.map(({ standing }, seat) => standing.mu - before[seat].mu);
    return { seed, winners: match.outcome.winners, leavers, moves };
  });
}

describe('over seeded random results', () => {
  const [won, unwon] = [true, false].map(randomResults);

  it('a sole winner never loses rating', () => {
    const sole = won.filter(({ winners }) => winners.length === 1);
    expect(sole.length).toBeGreaterThan(500);
    expect(sole.filter(({ winners, moves }) => !(moves[winners[0]] >= 0))).toEqual([]);
  });

  it('a leaver never gains, whatever their bot did and whoever else left', () => {
    const left = [...won, ...unwon].filter(({ leavers }) => leavers.length > 0);
    expect(left.length).toBeGreaterThan(1000);
    expect(left.filter(({ leavers, moves }) => leavers.some((seat) => !(moves[seat] <= 0)))).toEqual([]);
  });

  it("a match that nobody won moves leavers' ratings and no others", () => {
    const moved = ({ moves }) => moves.flatMap((move, seat) => (move === 0 ? [] : [seat]));
    expect(unwon.map(moved)).toEqual(unwon.map(({ leavers }) => leavers));
  });
});

describe('among newcomers', () => {
  it('ratings start at 1500 and move by place', () => {
    const seats = new Ledger().enter(finished(FOUR, [2, 1, 4, 3]));
    expect(seats.map(({ change }) => change.before)).toEqual([1500, 1500, 1500, 1500]);
    expect(gains(seats)).toEqual([53, 158, -158, -53]);
  });

  it.each([
    [
      [2, 2, 1, 2],
      [-53, -53, 158, -53],
    ],
    [
      [1, 3, 3, 1],
      [105, -105, -105, 105],
    ],
    [
      [1, 1, 1, 1],
      [0, 0, 0, 0],
    ],
  ])('those who tie in %j move alike', (places, expected) => {
    expect(gains(new Ledger().enter(finished(FOUR, places)))).toEqual(expected);
  });

  it('nobody gains by beating someone who left at the start', () => {
    const early = { leavers: [2, 3], earlyLeavers: [2, 3] };
    const [winner, loser] = gains(new Ledger().enter(finished(PAIR, [1, 2])));
    expect(gains(new Ledger().enter(finished(FOUR, [1, 2, 3, 4], early)))).toEqual([winner, loser, -158, -158]);
  });

  it("a leaver's winning bot leaves them last, and the rest above them", () => {
    expect(gains(new Ledger().enter(finished(FOUR, [1, 2, 2, 2], { leavers: [0] })))).toEqual([-158, 53, 53, 53]);
  });

  it.each([
    [4, 4],
    [2, 12],
  ])('even matches of %i seats end the provisional time after %i', (seats, matches) => {
    let standing = NO_STANDING;
    while (isProvisional(standing)) {
      const match = finished(FOUR.slice(0, seats), Array(seats).fill(1));
      [{ standing }] = rateResult(match, new Map(FOUR.map((name) => [name, standing])));
    }
    expect(standing.matches).toBe(matches);
  });
});

it('a tie draws unequal ratings together', () => {
  const standings = new Map([['ann', { ...NO_STANDING, mu: 35 }]]);
  expect(gains(rateResult(finished(PAIR, [1, 1]), standings)).map(Math.sign)).toEqual([-1, 1]);
});

it('adds up matches, wins and statistics, and keeps the latest time of play', () => {
  const ledger = new Ledger();
  ledger.enter(finished(PAIR, [1, 2], { endedAt: 9, statistics: { vetoes: 2 } }));
  ledger.enter(finished(PAIR, [2, 1], { endedAt: 5, statistics: { vetoes: 1, fusions: 1 } }));
  expect(ledger.standings.get('ann')).toMatchObject({
    matches: 2,
    wins: 1,
    lastPlayedAt: 9,
    statistics: { vetoes: 3, fusions: 1 },
  });
});

it('caps those who really played, in any order of seats, whoever else was dealt in', () => {
  const companyOf = (names, earlyLeavers = []) =>
    companyIn(
      finished(
        names,
        names.map(() => 1),
        { earlyLeavers },
      ),
    );
  expect(companyOf(['bob', 'ann'])).toEqual({ key: 'ann bob', cap: 3 });
  expect(companyOf(['ann', 'dan', 'bob'], [1])).toEqual({ key: 'ann bob', cap: 3 });
  expect(companyOf(['cat', 'bob', 'ann', 'dan'], [3])).toEqual({ key: 'ann bob cat', cap: 10 });
  expect(companyOf(PAIR, [0])).toBeNull();
});
