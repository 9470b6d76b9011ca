import { range } from '@crumbtrail/engine';
import { HandBeliefs } from './hand-beliefs';
import { SeededRng } from './rng';

const CARDS = ['a', 'b'].map((id) => ({ id, count: 10 }));
const UNSEEN = CARDS.flatMap(({ id, count }) => Array(count).fill(id));

/** How often seat 1 is dealt an "a", in seat 0's worlds. */
function oddsOfA(takeNotes) {
  const beliefs = new HandBeliefs({ seats: 3, cards: CARDS });
  takeNotes(beliefs);
  const [deal, rng] = [beliefs.dealer(0, UNSEEN), new SeededRng(1)];
  return range(1000).filter(() => deal(rng).hands[1].includes('a')).length / 1000;
}

it('deals an unknown card fairly', () => {
  expect(oddsOfA((tracker) => tracker.gained(1, null))).toBeCloseTo(0.5, 1);
});

it('remembers a card that it saw, and follows it through a swap of hands', () => {
  expect(oddsOfA((tracker) => tracker.gained(1, 'a'))).toBe(1);
  expect(
    oddsOfA((tracker) => {
      tracker.gained(1, 'a');
      tracker.shown(2, ['b']);
      tracker.swapped(1, 2);
    }),
  ).toBe(0);
});

it('doubts a card that a seat would have played, but never rules it out', () => {
  const odds = oddsOfA((tracker) => {
    tracker.gained(1, null);
    range(5).forEach(() => tracker.weigh(1, ({ id }) => (id === 'a' ? 0.1 : 1)));
  });
  expect(odds).toBeGreaterThan(0.01);
  expect(odds).toBeLessThan(0.08);
});

it('holds no old doubt against a card that was drawn later', () => {
  const odds = oddsOfA((tracker) => {
    tracker.gained(1, null);
    tracker.weigh(1, ({ id }) => (id === 'a' ? 0.1 : 1));
    tracker.gained(1, null);
    tracker.lost(1, 'b');
  });
  expect(odds).toBeCloseTo(0.5, 1);
});
