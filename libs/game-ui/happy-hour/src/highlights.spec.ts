import { billFor, happyHour } from '@crumbtrail/happy-hour';
import { oracle } from '@crumbtrail/happy-hour/oracle';
import { sampleMatches } from '@crumbtrail/testkit';
import { textFor } from '@crumbtrail/ui';
import { highlights } from './highlights';

/** Random matches as a spectator saw them, with a stop after each commit. */
const matches = [3, 5]
  .flatMap((seats) => sampleMatches(happyHour, seats, 40).matches)
  .map((commits) => {
    const [events, stops] = [[], []];
    for (const commit of commits) {
      for (const event of commit.events)
        events.push({ ...happyHour.redact(event, 'spectator'), seq: events.length + 1 });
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

/** The state at which a line opens, and the events of paying that meal's bill. */
function mealAt({ seq, stops, events }) {
  const cleared = events.find((event) => event.seq > seq && event.type === 'TableCleared');
  const end = stops.find((stop) => stop.seq >= cleared.seq).seq;
  return { state: stops.find((stop) => stop.seq === seq).state, end, paid: events.slice(seq, end) };
}

it('puts the winning lead at the meal in which the winner last went ahead of the living', () => {
  for (const line of linesOf('winningLead')) {
    const { seat, target, message, values, stops, winners } = line;
    const { state, end, paid } = mealAt(line);
    const leads = ({ boards }) =>
      boards.every(({ alive, points }, other) => other === seat || !alive || points < boards[seat].points);
    expect(winners).toEqual([seat]);
    expect(leads(state)).toBe(false);
    expect(stops.every((stop) => stop.seq < end || leads(stop.state))).toBe(true);
    const cause =
      message === 'lead.left' ? { type: 'SeatDied', seat: target } : { type: 'BillPaid', seat, points: values.points };
    expect(paid).toContainEqual(expect.objectContaining(cause));
  }
});

it('opens the longest meal with all of its dishes on the table', () => {
  for (const line of linesOf('longestChain')) {
    const { table, diners } = mealAt(line).state;
    expect(line.values).toEqual({ dishes: table.length, diners: diners.length });
    expect(table).toHaveLength(Math.max(...line.stops.map(({ state }) => state.table.length)));
  }
});

it('says only what is true of a nearest miss', () => {
  for (const line of linesOf('nearestMiss')) {
    const { seat, message, cards, values, last, winners } = line;
    const { state, paid } = mealAt(line);
    const suffers = (type) => paid.some((event) => event.type === type && event.seat === seat);
    const [board, best] = [last.boards[seat], last.boards[winners[0]]?.points];
    const isTrue = {
      'saved.life': () => billFor(state, seat).dies && !suffers('SeatDied') && cards.length > 0,
      'saved.organ': () =>
        billFor(state, seat).lost.includes(values.organ) && !suffers('OrganLost') && cards.length > 0,
      'miss.died': () => suffers('SeatDied') && values.points === board.points && board.points >= best,
      'miss.short': () => board.alive && values.points === best - board.points && [1, 2].includes(values.points),
      'miss.star': () => board.alive && values.damage === board.star && state.boards[seat].star < board.star,
    }[message]();
    expect([message, isTrue]).toEqual([message, true]);
  }
});
