import { dealsOf } from './deals';

export const { cardNamed, dealUntil, inHand, ofKind } = dealsOf('popcorn');

export function playFlavour(player) {
  return player.send({ type: 'play', card: ofKind('flavour', player.hand) });
}
