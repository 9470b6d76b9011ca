import { range } from '@crumbtrail/engine';
import { flavoursOf, ifItStands, pointsOf, popcorn } from '@crumbtrail/popcorn';
import { oracle } from '@crumbtrail/popcorn/oracle';
import { sampleMatches } from '@crumbtrail/testkit';
import { textFor } from '@crumbtrail/ui';
import { highlights } from './highlights';

/** Random matches as a spectator saw them, with a stop after each commit. */
const matches = [2, 5]
  .flatMap((seats) => sampleMatches(popcorn, seats, 40).matches)
  .map((commits) => {
    const [events, stops] = [[], []];
    for (const commit of commits) {
      for (const event of commit.events) events.push({ ...popcorn.redact(event, 'spectator'), seq: events.length + 1 });
      stops.push({ seq: events.length, state: oracle.viewOf(commit.after, 'spectator') });
    }
    return { events, stops, winners: stops.at(-1).state.outcome.winners };
  });

const linesOf = (kind) =>
  matches.flatMap((match) => {
    const line = highlights[kind](match);
    return line ? { ...match, ...line, last: match.stops.at(-1).state } : [];
  });

it('has words for every line, and a use for every message', () => {
  const t = textFor(highlights.text, 'en');
  const kinds = ['winningLead', 'longestChain', 'nearestMiss'];
  const lines = kinds.flatMap(linesOf);
  const names = {
    who: 'Ada',
    whom: 'Ada',
    whose: 'Ada’s',
    target: 'Bo',
    targets: 'Bo’s',
    me: 'no',
    atMe: 'no',
    cards: 'X',
  };
  for (const { message, values } of lines)
    expect(JSON.stringify(t.rich(message, { ...names, ...values }))).toContain('Ada');
  expect(new Set([...kinds, ...lines.map(({ message }) => message)])).toEqual(new Set(Object.keys(highlights.text.en)));
});

it('tells nothing of a match that was cut short at the deal', () => {
  const [
    {
      events,
      stops: [deal],
    },
  ] = matches;
  const match = { events: events.slice(0, deal.seq), stops: [deal], winners: [0] };
  expect([highlights.winningLead(match), highlights.longestChain(match), highlights.nearestMiss(match)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

const nearness = (state, seat) => Math.min(1, Math.max(pointsOf(state, seat) / 8, flavoursOf(state, seat) / 5));

it('puts the winning lead at the turn in which the winner last went ahead', () => {
  for (const { seq, seat, events, stops, winners, last } of linesOf('winningLead')) {
    const measure = last.outcome.by === 'credits' ? pointsOf : nearness;
    const leads = ({ state }) =>
      range(last.seats).every((other) => other === seat || measure(state, other) < measure(state, seat));
    const turnEnd = events.find((event) => event.seq > seq && event.type === 'TurnEnded')?.seq ?? events.length;
    expect(winners).toEqual([seat]);
    expect(leads(stops.findLast((stop) => stop.seq < seq))).toBe(false);
    expect(stops.filter((stop) => stop.seq >= turnEnd).every(leads)).toBe(true);
  }
});

it('counts the reactions of the turn that had the most, and opens at the last of them', () => {
  for (const { seq, values, events } of linesOf('longestChain')) {
    const turns = [];
    for (const event of events) {
      if (event.type === 'TurnStarted') turns.push([]);
      if (/^(DefenceRaised|VetoThrown|VetoCountered)$/.test(event.type)) turns.at(-1).push(event.seq);
    }
    const [longest] = turns.sort((a, b) => b.length - a.length);
    expect([values.count, seq]).toEqual([longest.length, longest.at(-1)]);
  }
});

it('gives the nearest miss to a loser whose win was vetoed, or who was as near as it says', () => {
  for (const { seq, seat, target, message, values, stops, winners } of linesOf('nearestMiss')) {
    const { state } = stops.find((stop) => stop.seq === seq);
    expect(winners).not.toContain(seat);
    if (message === 'miss.vetoed') expect([ifItStands(state).winner, state.veto.seat]).toEqual([seat, target]);
    else expect(values.short).toBe(values.by === 'points' ? 8 - pointsOf(state, seat) : 5 - flavoursOf(state, seat));
  }
});
