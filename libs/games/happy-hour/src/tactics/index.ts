import { type CardId, known, merged, type Rng, type Tactics } from '@crumbtrail/engine';
import type { HappyHourCard } from '../cards';
import { type HappyHourCommand, isSecretChoice } from '../commands';
import { stateAfter } from '../decide';
import { guessInvitations, unseenCards } from '../determinize';
import type { HappyHourEvent } from '../events';
import { happyHour } from '../index';
import { boardOf, draftOf, type HappyHourState } from '../state';
import { features } from './features';
import { rolloutMove } from './rollout';
import { trackHands } from './track-hands';
import weights from './weights.json';

const happyHourTactics: Tactics<HappyHourCard, HappyHourState, HappyHourCommand, HappyHourEvent> = {
  game: happyHour,
  trackHands,
  unseen: (view) => merged(unseenCards(view), known(view.saladsInHand.filter((_, seat) => seat !== view.viewer))),
  world,
  rolloutMove,
  stateAfter,
  isQuiescent: ({ question }) => question === 'serve',
  horizon: 1,
  features,
  weights,
  publicSharpness: 1.05,
  gestures: (_, command) =>
    command.type === 'answer' && command.friend !== undefined ? [{ kind: 'target', seat: command.friend }] : [],
};

/** One for each version of the rules. */
export const tactics: readonly Tactics[] = [happyHourTactics];

function world(
  view: HappyHourState,
  hands: readonly (readonly CardId[])[],
  rest: readonly CardId[],
  rng: Rng,
): HappyHourState {
  const state = draftOf(view);
  state.viewer = 'referee';
  state.hands = hands.map((hand) => merged([], hand));
  state.deck = rest;
  state.invitations = guessInvitations(view, rng);
  const asked = view.question === 'settle' ? view.diners : view.question === 'redraw' ? view.stricken : [];
  state.choices = view.choices.map((choice, seat) => {
    if (choice || !asked.includes(seat) || view.waiting.includes(seat) || !boardOf(view, seat).alive) return choice;
    const guess = rolloutMove(state, seat, rng);
    return isSecretChoice(guess) ? guess : null;
  });
  return state;
}
