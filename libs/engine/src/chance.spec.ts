import { chanceFrom, seededChance, seededWords } from './chance';
import { range } from './lists';

function fromWords(...words) {
  return chanceFrom(() => {
    if (words.length === 0) throw new Error('More words were used than the test gives');
    return words.shift();
  });
}

function tally(outcomes) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return [...counts.values()];
}

describe('a pick', () => {
  it('indexes the sorted items by the word, modulo their number', () => {
    expect(fromWords(4).pick(['c', 'a', 'b'])).toBe('b');
    expect(fromWords(0).pick([10, 9])).toBe(9);
  });

  it('skips a word that would favour the first items, and no other', () => {
    expect(fromWords(2 ** 32 - 1, 1).pick(['a', 'b', 'c'])).toBe('b');
    expect(fromWords(2 ** 32 - 2).pick(['a', 'b', 'c'])).toBe('c');
    expect(fromWords(2 ** 32 - 1).pick(['a', 'b'])).toBe('b');
  });

  it('uses a word even for one item', () => {
    const chance = fromWords(0, 1);
    expect([chance.pick(['only']), chance.pick(['a', 'b'])]).toEqual(['only', 'b']);
  });

  it('needs an item', () => {
    expect(() => fromWords(0).pick([])).toThrow('Nothing to pick from');
  });
});

describe('a shuffle', () => {
  it('swaps each place, from the last, with one at or before it', () => {
    // abcd, then dbca (3 with 0), dbca (2 with itself) and bdca (1 with 0).
    expect(fromWords(0, 2, 0).shuffle('deck', ['a', 'b', 'c', 'd'])).toEqual(['b', 'd', 'c', 'a']);
  });

  it('ignores the order in which items are offered, and leaves their list alone', () => {
    const offered = [3, 1, 4, 1, 5, 9, 2, 6];
    expect(seededChance(1).shuffle('deck', offered)).toEqual(seededChance(1).shuffle('deck', offered.toReversed()));
    expect(offered).toEqual([3, 1, 4, 1, 5, 9, 2, 6]);
  });

  it('uses no word for fewer than two items', () => {
    expect([fromWords().shuffle('deck', []), fromWords().shuffle('deck', ['a'])]).toEqual([[], ['a']]);
  });

  it('reaches each order of four items by exactly one run of choices', () => {
    const runs = range(24).map((run) => [run % 4, Math.floor(run / 4) % 3, Math.floor(run / 12)]);
    const orders = runs.map((words) => fromWords(...words).shuffle('deck', range(4)));
    expect(tally(orders.map(String))).toEqual(Array(24).fill(1));
  });
});

describe('seeded chance', () => {
  const firstWords = (seed) => range(4).map(seededWords(seed));

  it('repeats for one seed, and shares no word with the next seed', () => {
    expect(firstWords(7)).toEqual(firstWords(7));
    expect(new Set([...firstWords(7), ...firstWords(8)]).size).toBe(8);
  });

  it('picks evenly, even as the first pick of neighbouring seeds', () => {
    const counts = tally(range(6000).map((seed) => seededChance(seed).pick(range(6))));
    expect(counts).toHaveLength(6);
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });
});
