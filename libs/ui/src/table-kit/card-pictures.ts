import { type Card, type CardBook, type CardId, cardOf, type HouseSets, houseSetsOf } from '@crumbtrail/engine';

interface PictureSet<GameCard extends Card> {
  readonly game: HouseSets<GameCard>;
  /** By the id of a house card. */
  readonly own: Readonly<Record<CardId, string>>;
  /** What decides which pictures suit a card, such as its kind. */
  readonly sortOf: (card: GameCard) => string;
  /** More pictures for each sort, beyond its house cards'. */
  readonly spare: Readonly<Record<string, readonly string[] | undefined>>;
}

/** Shorter words, such as "of" and "hot", say too little about a picture. */
const KEYWORD = /[a-z]{4,}/g;

/** Returns a function that finds a card's picture in any set. */
export function picturesFrom<GameCard extends Card>(
  pictureSet: PictureSet<GameCard>,
): (cards: CardBook<GameCard>, id: CardId) => string {
  const bySet = new WeakMap<CardBook<GameCard>, ReadonlyMap<CardId, string>>();
  return (cards, id) => {
    const pictures = bySet.get(cards) ?? choosePictures(pictureSet, [...cards.values()]);
    bySet.set(cards, pictures);
    return pictures.get(cardOf({ cards }, id).id) ?? '';
  };
}

/**
 * A house card keeps its picture while it has the sort that any house set gives it. Another gets one of its sort: first
 * one that its name mentions, or else the least used, since a small card is known by its picture alone.
 */
function choosePictures<GameCard extends Card>(
  pictureSet: PictureSet<GameCard>,
  cards: GameCard[],
): Map<CardId, string> {
  const { game, own, sortOf, spare } = pictureSet;
  const houseCards = houseSetsOf(game).flat();
  const alike = (card: GameCard): GameCard[] => houseCards.filter((house) => sortOf(house) === sortOf(card));
  const suiting = (card: GameCard): string[] => [
    ...alike(card).flatMap(({ id }) => own[id] ?? []),
    ...(spare[sortOf(card)] ?? []),
  ];
  const pictures = new Map<CardId, string>();
  const uses = (picture: string): number => [...pictures.values()].filter((used) => used === picture).length;

  const kept = (card: GameCard): string | undefined =>
    alike(card).some(({ id }) => id === card.id) ? own[card.id] : undefined;
  const mentioned = (card: GameCard): string | undefined => {
    const words: readonly string[] = `${card.id} ${card.names.en}`.toLowerCase().match(KEYWORD) ?? [];
    return suiting(card).find(
      (picture) =>
        !uses(picture) &&
        picture
          .replace(/.*\//, '')
          .split('-')
          .some((word) => words.includes(word)),
    );
  };
  const leastUsed = (card: GameCard): string | undefined => suiting(card).sort((a, b) => uses(a) - uses(b))[0];

  cards.sort((a, b) => (a.id < b.id ? -1 : 1));
  for (const choose of [kept, mentioned, leastUsed]) {
    for (const card of cards) {
      const picture = pictures.get(card.id) ?? choose(card);
      if (picture) pictures.set(card.id, picture);
    }
  }
  return pictures;
}
