import { best, canonicalJson, type Card, type HouseSets, houseSetsOf } from '@crumbtrail/engine';

export type CardChange = 'new' | 'changed' | 'same';

/** How a card differs from the house set's, ignoring `fromRulebook`. */
export function changeTo(card: Card, houseCards: readonly Card[]): CardChange {
  const house = houseCards.find(({ id }) => id === card.id);
  const facts = (one: Card): string => canonicalJson({ ...one, fromRulebook: [] });
  return !house ? 'new' : facts(house) === facts(card) ? 'same' : 'changed';
}

export function playsAsHouseSet(cards: readonly Card[], houseCards: readonly Card[]): boolean {
  return cards.length === houseCards.length && cards.every((card) => changeTo(card, houseCards) === 'same');
}

/** The house set that a set was most likely made from: the one that shares most cards with it, or else the newer. */
export function nearestHouseSet(cards: readonly Card[], game: HouseSets): readonly Card[] {
  return best(houseSetsOf(game).reverse(), (house) => cards.filter((card) => changeTo(card, house) === 'same').length);
}
