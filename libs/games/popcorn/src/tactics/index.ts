import { type CardId, merged, type Tactics } from '@crumbtrail/engine';
import type { PopcornCard } from '../cards';
import type { PopcornCommand } from '../commands';
import { stateAfter } from '../decide';
import { unseenCards } from '../determinize';
import type { PopcornEvent } from '../events';
import { popcorn } from '../index';
import { draftOf, type PopcornState } from '../state';
import { features } from './features';
import { gestures } from './gestures';
import { rolloutMove } from './rollout';
import { trackHands } from './track-hands';
import weights from './weights.json';

const popcornTactics: Tactics<PopcornCard, PopcornState, PopcornCommand, PopcornEvent> = {
  game: popcorn,
  trackHands,
  unseen: unseenCards,
  world,
  rolloutMove,
  stateAfter,
  isQuiescent: ({ question }) => question === 'move',
  horizon: 1,
  features,
  weights,
  publicSharpness: 1.45,
  gestures,
};

/** One for each version of the rules. */
export const tactics: readonly Tactics[] = [popcornTactics];

function world(view: PopcornState, hands: readonly (readonly CardId[])[], rest: readonly CardId[]): PopcornState {
  const state = draftOf(view);
  state.viewer = 'referee';
  state.hands = hands.map((hand) => merged([], hand));
  state.deck = rest.slice(0, view.deck.length);
  if (view.dug.includes(null)) state.dug = merged([], rest.slice(view.deck.length));
  return state;
}
