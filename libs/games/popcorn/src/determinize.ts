import { type CardId, type Chance, itemAt, known, without } from '@crumbtrail/engine';
import { cardOf } from './cards';
import { cardsIn, fullDeck, pendingCards, type PopcornState, type Secret } from './state';

/** Every card that the viewer can place, fusions included. */
export function visibleCards(view: PopcornState): CardId[] {
  return [
    ...known([...view.deck, ...view.dug, ...view.hands.flat()]),
    ...view.buckets.flat().flatMap(cardsIn),
    ...view.trash,
    ...view.menu,
    ...pendingCards(view),
  ];
}

export function determinize(view: PopcornState, chance: Chance): PopcornState {
  const placed = visibleCards(view).filter((id) => cardOf(view, id).kind !== 'fusion');
  const unseen = chance.shuffle('unseen', without(fullDeck(view), ...placed));
  let dealt = 0;
  const reveal = (secrets: readonly Secret[]): CardId[] => secrets.map((card) => card ?? itemAt(unseen, dealt++));
  return {
    ...view,
    viewer: 'referee',
    hands: view.hands.map((hand) => reveal(hand).sort()),
    dug: reveal(view.dug).sort(),
    deck: reveal(view.deck),
  };
}
