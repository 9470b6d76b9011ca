import { findNewestRules, games } from '@crumbtrail/catalog';
import { range, seededChance, sum } from '@crumbtrail/engine';
import { playBatch, reportAsHtml, reportAsText, reportOf, Tally } from './index';
import { play } from './play';

const popcorn = findNewestRules('popcorn');
const planFor = (game, bots, cards = game.houseCards) => ({ game: game.id, cards, bots, seed: 7 });

function tallyOf(plan, outcomes) {
  const tally = new Tally(plan);
  for (const outcome of outcomes) tally.add(outcome);
  return tally;
}

const simulate = (plan, count) => tallyOf(plan, playBatch({ plan, first: 0, count, withTrials: true }));
const rowsOf = (report, title) =>
  Object.fromEntries(report.sections.find((s) => s.title === title).rows.map((row) => [row.label, row.estimate]));

describe.each(games)('$id', (game) => {
  const plan = planFor(game, ['easy', 'easy', 'easy']);

  it('credits wins to a bot’s place in the list, whichever seat it had', () => {
    const { wins, matches, unwon } = simulate({ ...plan, bots: ['easy', 'normal', 'easy'] }, 12);
    expect(sum(wins)).toBeCloseTo(matches - unwon);
    expect(wins[1]).toBeGreaterThan(wins[0] + wins[2]);
  });

  it('replays a match as it was, up to a withheld command', () => {
    const whole = play(game, plan, 0);
    const changed = play(game, plan, 0, 6);
    expect(changed.steps.slice(0, 7)).toEqual(whole.steps.slice(0, 7));
    expect(changed.events).not.toEqual(whole.events);
  });

  it('tries only cards that are never shuffled', () => {
    const tried = playBatch({ plan, first: 0, count: 8, withTrials: true }).flatMap(({ trial }) => trial?.card ?? []);
    const kinds = game.houseCards.filter(({ id }) => tried.includes(id)).map(({ kind }) => kind);
    expect(kinds.length).toBeGreaterThan(0);
    expect(['fusion', 'remedy', 'salad']).toEqual(expect.arrayContaining(kinds));
  });
});

it('finds a card that wins by itself', () => {
  const cards = popcorn.houseCards.map((card) => (card.id === 'truffle' ? { ...card, points: 8 } : card));
  const report = reportOf(popcorn, simulate(planFor(popcorn, ['normal', 'normal'], cards), 150), 'rigged');
  expect(rowsOf(report, 'Cards that are dealt').Truffle.low).toBeGreaterThan(0);
});

it('counts the matches in which a seat is eliminated', () => {
  const game = findNewestRules('happy-hour');
  const plan = planFor(game, Array(4).fill('normal'));
  const fatal = range(8).filter((match) => play(game, plan, match).events.some(({ type }) => type === 'SeatDied'));
  const tally = tallyOf(plan, playBatch({ plan, first: 0, count: 8, withTrials: false }));
  expect(rowsOf(reportOf(game, tally, ''), 'How matches end')['with a seat out'].value).toBe(fatal.length / 8);
});

it('recovers effects that were planted, and finds the starter wherever it sits', () => {
  const chance = seededChance(3);
  const outcomes = range(4000).map((match) => {
    const [lucky, idle, other] = range(3).map(() => chance.pick(range(4)));
    // The holder of the truffle, who also starts, takes 40% outright, and anyone has an even chance of the rest.
    const winner = chance.pick(range(5)) < 2 ? lucky : other;
    return {
      ...{ match, commands: 1, chains: 1, chainEvent: 'TurnStarted', ending: 'points', trial: null, starter: lucky },
      shares: range(4).map((seat) => Number(seat === winner)),
      openingHands: range(4).map((seat) => [
        ...(seat === lucky ? ['truffle'] : []),
        ...(seat === idle ? ['salted'] : []),
      ]),
    };
  });
  const report = reportOf(popcorn, tallyOf(planFor(popcorn, Array(4).fill('normal')), outcomes), 'planted');
  const found = { ...rowsOf(report, 'Cards that are dealt'), ...rowsOf(report, 'The advantage of starting') };
  for (const [label, truth] of Object.entries({ Truffle: 0.4, Salted: 0, starter: 0.55, '2 after': 0.15 }))
    expect([label, Math.abs(found[label].value - truth) < 0.03]).toEqual([label, true]);
});

it('keeps names as text, on the page and at the terminal', () => {
  const name = '<img src=x onerror="a">\x1b[2J';
  const cards = popcorn.houseCards.map((card) => ({ ...card, names: { ...card.names, en: name } }));
  const report = reportOf(popcorn, simulate(planFor(popcorn, ['easy', 'easy'], cards), 1), name);
  report.sections[0].rows[0].label = name;
  const page = reportAsHtml(report);
  expect(page).toContain('&#60;img src=x onerror=&#34;a&#34;&#62;');
  expect(page).not.toMatch(/<img|NaN/);
  expect(reportAsText(report)).not.toContain('\x1b');
});
