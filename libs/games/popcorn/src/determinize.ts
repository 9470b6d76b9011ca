import { type CardId, cardOf, type Chance, dealerOf, known, without } from '@crumbtrail/engine';
import { cardsIn, fullDeck, pendingCards, type PopcornState } from './state';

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

export function unseenCards(view: PopcornState): CardId[] {
  const placed = visibleCards(view).filter((id) => cardOf(view, id).kind !== 'fusion');
  return without(fullDeck(view), ...placed);
}

export function determinize(view: PopcornState, chance: Chance): PopcornState {
  const reveal = dealerOf(chance.shuffle('unseen', unseenCards(view)));
  return {
    ...view,
    viewer: 'referee',
    hands: view.hands.map((hand) => reveal(hand).sort()),
    dug: reveal(view.dug).sort(),
    deck: reveal(view.deck),
  };
}

export function reshuffle(state: PopcornState, chance: Chance): PopcornState {
  return { ...state, deck: chance.shuffle('deck', known(state.deck)) };
}
