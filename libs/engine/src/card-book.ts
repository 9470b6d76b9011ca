import type { Card, CardId } from './game';

export type CardBook<GameCard extends Card> = ReadonlyMap<CardId, GameCard>;

export function cardBook<GameCard extends Card>(cards: readonly GameCard[]): CardBook<GameCard> {
  return new Map(cards.map((card) => [card.id, card]));
}

export function cardOf<GameCard extends Card>({ cards }: { readonly cards: CardBook<GameCard> }, id: CardId): GameCard {
  const card = cards.get(id);
  if (!card) throw new RangeError(`The card set has no "${id}"`);
  return card;
}
