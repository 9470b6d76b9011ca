import { isDeepStrictEqual } from 'node:util';
import { rulesOf } from '@crumbtrail/catalog';
import { distinct, fold, range, sum } from '@crumbtrail/engine';
import { hasEnded, isGameEvent } from '@crumbtrail/protocol';
import type { History, TournamentHistory } from './history';

/** Points are thirds and sixths, and the site rounds their sums. */
const ROUNDING = 1e-5;

interface Score {
  readonly points: number;
  readonly wins: number;
  readonly score: number;
}

export const TOURNAMENT_CHECKS = {
  'every round was paired once': forEachTournament(pairedOnce),
  'nobody was seated twice in a round': forEachTournament(seatedOnce),
  'no check-in dropped anyone early': forEachTournament(checkedInFully),
  'every tournament match was scored once': forEachTournament(scoredOnce),
  'the standings are what the results give': forEachTournament(standingsAddUp),
  'every tournament ended': forEachTournament(ended),
};

function forEachTournament(
  check: (tournament: TournamentHistory, history: History) => Iterable<string>,
): (history: History) => string[] {
  return (history) =>
    history.tournaments.flatMap((tournament) =>
      [...check(tournament, history)].map((violation) => `${tournament.id}: ${violation}`),
    );
}

function* pairedOnce({ rounds, dealt, shown }: TournamentHistory): Iterable<string> {
  const played = distinct(dealt.map(({ round }) => round)).sort((a, b) => a - b);
  if (
    hasEnded(shown.status) &&
    played.join() !==
      range(shown.round + 1)
        .slice(1)
        .join()
  )
    yield `it ended after round ${shown.round}, with matches in rounds ${played.join()}`;
  for (const { number, pairings, dropped } of rounds) {
    if (pairings.length > 1) yield `round ${number} was seated as ${JSON.stringify(pairings)}`;
    const [pairing] = pairings;
    const tables = dealt.filter(({ round }) => round === number).map(({ tableId }) => tableId);
    // Dropping absentees may merge tables, but never makes one.
    const due = Object.keys(pairing ?? {}).filter((id) => dropped.length === 0 || tables.includes(id));
    if (pairing && hasEnded(shown.status) && !isDeepStrictEqual(tables.toSorted(), due.toSorted()))
      yield `round ${number} was called to ${Object.keys(pairing).join()}, and dealt at ${tables.join()}`;
  }
}

function* seatedOnce({ dealt }: TournamentHistory): Iterable<string> {
  const seats = dealt.flatMap(({ round, names }) => names.flatMap((name) => (name ? `${name} in round ${round}` : [])));
  for (const seat of distinct(seats.filter((one, index) => seats.indexOf(one) !== index)))
    yield `${seat} had two seats`;
}

function* checkedInFully({ rounds, shown }: TournamentHistory): Iterable<string> {
  for (const { number, checkIn, dropped } of rounds)
    if (checkIn.to !== null && checkIn.to - checkIn.from < shown.checkInMs)
      yield `round ${number} dropped ${dropped.join()} within ${checkIn.to - checkIn.from} of its ${shown.checkInMs} ms`;
}

function* scoredOnce({ dealt, scored }: TournamentHistory, history: History): Iterable<string> {
  for (const { id } of scored) if (!dealt.some((match) => match.id === id)) yield `${id} was scored, but never dealt`;
  for (const { id, names } of dealt) {
    const listed = scored.filter((match) => match.id === id);
    if (listed.length !== 1) yield `${id} was scored ${listed.length} times`;
    const due = scoresIn(id, history);
    const isRight = (points: number | null, seat: number): boolean =>
      names[seat] === null ? points === null : Math.abs((points ?? NaN) - (due[seat]?.points ?? NaN)) < ROUNDING;
    const given = listed[0]?.seats.map(({ points }) => points) ?? [];
    if (!given.every(isRight)) yield `${id} gave ${given.join()} for ${JSON.stringify(due)}`;
  }
}

function* standingsAddUp({ dealt, shown: { standings } }: TournamentHistory, history: History): Iterable<string> {
  const seats = dealt.flatMap(({ id, names }) =>
    scoresIn(id, history).map((score, seat) => ({ ...score, name: names[seat] })),
  );
  const totals = distinct([...standings, ...seats].flatMap(({ name }) => name ?? [])).map((name) => {
    const own = seats.filter((seat) => seat.name === name);
    const total = (part: keyof Score): number => sum(own.map((seat) => seat[part]));
    return { name, matches: own.length, points: total('points'), wins: total('wins'), score: total('score') };
  });
  for (const due of totals) {
    const rank = 1 + totals.filter((other) => compare(other, due) > 0).length;
    const row = standings.find(({ name }) => name === due.name);
    if (!row || compare(row, due) !== 0 || row.matches !== due.matches || row.rank !== rank)
      yield `the standings have ${JSON.stringify(row ?? 'nothing')} for ${JSON.stringify({ ...due, rank })}`;
  }
}

function* ended({ shown: { status, stage, round, rounds, endedBy } }: TournamentHistory): Iterable<string> {
  if (!hasEnded(status)) yield `it is still ${status}, ${stage ?? 'with no stage'} in round ${round}`;
  else if (endedBy !== 'too-few' && round !== rounds) yield `it ended after ${round} of ${rounds} rounds`;
}

/** Each seat's due by docs/tournaments.md, worked out with none of the server's scoring. Empty if there is no result. */
function scoresIn(matchId: string, { matches }: History): Score[] {
  const { record, result } = matches.find(({ id }) => id === matchId) ?? {};
  if (!record || !result) return [];
  const rules = rulesOf(record);
  const start = rules.initial({ seats: record.seats.length, cards: record.cards }, 'referee');
  const end = fold(rules, start, record.events.filter(isGameEvent));
  return result.seats.map(({ place, won, departure }, seat) => {
    if (departure === 'resigned' || departure === 'absent') return { points: 0, wins: 0, score: 0 };
    const rivals = result.seats.filter((_, other) => other !== seat);
    const beaten = sum(rivals.map((rival) => (rival.place > place ? 1 : rival.place === place ? 0.5 : 0)));
    return { points: (100 * beaten) / rivals.length, wins: Number(won), score: rules.score?.(end, seat) ?? 0 };
  });
}

function compare(one: Score, other: Score): number {
  const points = one.points - other.points;
  return Math.abs(points) > ROUNDING ? points : one.wins - other.wins || one.score - other.score;
}
