import type { Card, CardId, Game } from './game';

export type HouseSets<GameCard extends Card = Card> = Pick<Game<GameCard>, 'houseCards' | 'earlierHouseSets'>;

/** Every house set that these rules can play, oldest first. */
export function houseSetsOf<GameCard extends Card>(game: HouseSets<GameCard>): (readonly GameCard[])[] {
  return [...(game.earlierHouseSets ?? []), game.houseCards];
}

/** A new set, made by changing some fields of an earlier set's cards. */
export function revisedSet<GameCard extends Card>(
  cards: readonly GameCard[],
  changes: Readonly<Record<CardId, Partial<GameCard>>>,
): GameCard[] {
  return cards.map((card) => ({ ...card, ...changes[card.id] }));
}
