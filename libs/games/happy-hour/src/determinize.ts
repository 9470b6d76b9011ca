import { type CardId, cardOf, type Chance, dealerOf, known, type Seat, without } from '@crumbtrail/engine';
import { belongsInDeck } from './cards';
import { fullDeck, type HappyHourState } from './state';

/** Every card in play that the viewer can place. */
export function visibleCards(view: HappyHourState): CardId[] {
  return [...known([...view.deck, ...view.hands.flat()]), ...view.table, ...view.discards];
}

/** Salads are not among them, since they are dealt in the open. */
export function unseenCards(view: HappyHourState): CardId[] {
  return without(fullDeck(view), ...visibleCards(view).filter((id) => belongsInDeck(cardOf(view, id))));
}

/** A rival's secret choice is guessed to be the empty one, which is what null means in a full state. */
export function determinize(view: HappyHourState, chance: Chance): HappyHourState {
  const reveal = dealerOf(chance.shuffle('unseen', unseenCards(view)));
  const hands = view.hands.map((hand, seat) => {
    const salad = view.saladsInHand[seat];
    return reveal(salad && !hand.includes(salad) ? hand.with(0, salad) : hand).sort();
  });
  return {
    ...view,
    viewer: 'referee',
    hands,
    deck: reveal(view.deck),
    invitations: view.invitations ?? guessInvitations(view, chance),
  };
}

/** The bottom invitation is known to all, so it stays where it is. */
export function reshuffle(state: HappyHourState, chance: Chance): HappyHourState {
  return { ...state, deck: chance.shuffle('deck', known(state.deck)), invitations: guessInvitations(state, chance) };
}

export function guessInvitations({ uninvited, bottomInvitation }: HappyHourState, chance: Chance): Seat[] {
  const above = chance.shuffle(
    'invites',
    uninvited.filter((seat) => seat !== bottomInvitation),
  );
  return uninvited.includes(bottomInvitation) ? [...above, bottomInvitation] : above;
}
