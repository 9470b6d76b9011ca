import { range, seededWords, sum } from '@crumbtrail/engine';
import { MAX_CARDS, MAX_COPIES, MAX_COPIES_OF_ONE } from '../src/limits';
import { csv, read } from './files';

/** Ids that careless code would trip over. */
const ODD_IDS = ['constructor', '0', 'null', 'żółć', 'pass', 'x'.repeat(40)];

/**
 * A set that the reader accepts, made from the game's schema alone. Sets are lopsided on purpose: most lack some kinds, and
 * have very few or very many cards, or numbers at their limits.
 */
export function randomSet(game, seed) {
  const word = seededWords(seed);
  const below = (bound) => word() % bound;
  const one = (items) => items[below(items.length)];
  for (;;) {
    const reading = read(game, csv(randomRows(game.cardSchema, below, one), { header: true }));
    if (reading.ok) return reading.cards;
  }
}

function randomRows({ kinds, numbers, links, floors, ceilings, columnsOf }, below, one) {
  const all = Object.entries(kinds).flatMap(([kind, effects]) => effects.map((effect) => ({ kind, effect })));
  const needed = floors.map((floor) => one(all.filter(({ kind }) => floor.kinds.includes(kind))));
  const share = one([2, 5, 10]);
  const sorts = [...needed, ...all.filter(() => below(10) < share)];
  const wanted = [...needed, ...range(one([2, 12, 40, MAX_CARDS]) - 1).map(() => one(sorts))].slice(0, MAX_CARDS);
  const isAllowed = (card, index) =>
    ceilings.every(
      ({ column, value, most }) =>
        card[column] !== value || wanted.slice(0, index).filter((other) => other[column] === value).length < most,
    );
  const cards = wanted
    .filter(isAllowed)
    .map((sort, index) => ({ id: ODD_IDS[index] ?? `card-${index}`, ...sort, count: 1 }));

  const addCopy = (card) => (card.count = Math.min(card.count + 1, MAX_COPIES_OF_ONE));
  const copiesOf = (some) => sum(some.map(({ count }) => count));
  for (const floor of floors) {
    const some = cards.filter(({ kind }) => floor.kinds.includes(kind));
    while (copiesOf(some) < floor.least) addCopy(one(some));
  }
  for (let left = one([0, 90, MAX_COPIES]) - copiesOf(cards); left > 0; left--) addCopy(one(cards));

  const amount = one([() => 0, () => below(2), () => below(4), (most) => below(most + 1)]);
  const uses = new Map();
  return cards.flatMap((card) => {
    const row = { ...card, name_en: card.id };
    const used = columnsOf(card.kind, card.effect);
    for (const { name, most } of numbers) row[name] = used.includes(name) ? amount(most) : '';
    for (const { name, kind, size, sharedBy = Infinity } of links) {
      row[name] = '';
      if (!used.includes(name)) continue;
      const ids = cards.filter((other) => other.kind === kind).map(({ id }) => id);
      if (ids.length === 0) return [];
      row[name] = range(size)
        .map(() => one(ids))
        .sort()
        .join(' ');
      uses.set(row[name], (uses.get(row[name]) ?? 0) + 1);
      if (uses.get(row[name]) > sharedBy) return [];
    }
    return row;
  });
}
