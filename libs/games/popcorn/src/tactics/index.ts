import { type CardId, merged, type Tactics } from '@crumbtrail/engine';
import type { PopcornCard } from '../cards';
import type { PopcornCommand } from '../commands';
import { after } from '../decide';
import { unseenCards } from '../determinize';
import type { PopcornEvent } from '../events';
import { popcorn } from '../index';
import { draftOf, type PopcornState } from '../state';
import { hunch } from './hunch';
import { note } from './note';
import { traits } from './traits';
import weights from './weights.json';

export const popcornTactics: Tactics<PopcornCard, PopcornState, PopcornCommand, PopcornEvent> = {
  game: popcorn,
  note,
  unseen: unseenCards,
  world,
  hunch,
  after,
  isAtRest: ({ question }) => question === 'move',
  horizon: 1,
  traits,
  weights,
};

function world(view: PopcornState, hands: readonly (readonly CardId[])[], rest: readonly CardId[]): PopcornState {
  const state = draftOf(view);
  state.viewer = 'referee';
  state.hands = hands.map((hand) => merged([], hand));
  state.deck = rest.slice(0, view.deck.length);
  if (view.dug.includes(null)) state.dug = merged([], rest.slice(view.deck.length));
  return state;
}
