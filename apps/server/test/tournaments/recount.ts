/** Happy Hour's standings, worked out from each match's result and final position with none of the server's code. */
export async function recount(spectator, matchIds) {
  const totals = new Map();
  for (const id of matchIds) {
    const [{ players }, result, { summary }] = await Promise.all(
      ['', '/result', '/view'].map((part) => spectator.ok('GET', `/matches/${id}${part}`)),
    );
    if (result.rated === 'void') continue;
    result.seats.forEach(({ place, won, departure }, seat) => {
      const rivals = result.seats.filter((_, other) => other !== seat);
      const beaten = rivals.reduce(
        (count, rival) => count + (rival.place > place ? 1 : rival.place === place ? 0.5 : 0),
        0,
      );
      const hasStayed = departure !== 'resigned' && departure !== 'absent';
      const { name } = players[seat];
      const own = totals.get(name) ?? { name, points: 0, matches: 0, wins: 0, score: 0 };
      totals.set(name, {
        name,
        points: own.points + (hasStayed ? (100 * beaten) / rivals.length : 0),
        matches: own.matches + 1,
        wins: own.wins + Number(hasStayed && won),
        score: own.score + (hasStayed ? summary.boards[seat].points : 0),
      });
    });
  }
  return totals;
}

export function expectStandings(standings, totals) {
  const expected = standings.map(({ name }) => totals.get(name) ?? { name, points: 0, matches: 0, wins: 0, score: 0 });
  expect(standings).toMatchObject(expected.map((row) => ({ ...row, points: expect.closeTo(row.points, 6) })));
  expect(standings.map(({ name }) => name)).toEqual(expect.arrayContaining([...totals.keys()]));
  const isAhead = (one, other) =>
    (Math.round(1e6 * (one.points - other.points)) || one.wins - other.wins || one.score - other.score) > 0;
  const ranks = expected.map((row) => 1 + expected.filter((other) => isAhead(other, row)).length);
  expect(standings.map(({ rank }) => rank)).toEqual(ranks);
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
}
