import { readCardCsv, writeCardCsv } from '@crumbtrail/cards';

/** The house set under other ids, with other counts and points, as it comes back from a card file. */
export function oddCards(game) {
  const renamed = (id) => id && `${[...id].reverse().join('')}-x`;
  const cards = game.houseCards.map((card, index) => ({
    ...card,
    id: renamed(card.id),
    count: card.kind === 'remedy' ? 1 : card.count + ((index * 7) % 4),
    points: card.points && card.points + (index % 3),
    ...(card.recipe && { recipe: card.recipe.map(renamed), answers: renamed(card.answers) }),
  }));
  const reading = readCardCsv(game, writeCardCsv(game, cards));
  if (!reading.ok) throw new Error(JSON.stringify(reading.faults));
  return reading.cards;
}
