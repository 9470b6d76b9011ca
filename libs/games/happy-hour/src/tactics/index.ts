import { type CardId, type Dice, known, merged, type Tactics } from '@crumbtrail/engine';
import type { HappyHourCard } from '../cards';
import { type HappyHourCommand, isSecretChoice } from '../commands';
import { after } from '../decide';
import { guessInvitations, unseenCards } from '../determinize';
import type { HappyHourEvent } from '../events';
import { happyHour } from '../index';
import { boardOf, draftOf, type HappyHourState } from '../state';
import { hunch } from './hunch';
import { note } from './note';
import { traits } from './traits';
import weights from './weights.json';

export const happyHourTactics: Tactics<HappyHourCard, HappyHourState, HappyHourCommand, HappyHourEvent> = {
  game: happyHour,
  note,
  unseen: (view) => merged(unseenCards(view), known(view.saladsInHand.filter((_, seat) => seat !== view.viewer))),
  world,
  hunch,
  after,
  isAtRest: ({ question }) => question === 'serve',
  horizon: 1,
  traits,
  weights,
};

function world(
  view: HappyHourState,
  hands: readonly (readonly CardId[])[],
  rest: readonly CardId[],
  dice: Dice,
): HappyHourState {
  const state = draftOf(view);
  state.viewer = 'referee';
  state.hands = hands.map((hand) => merged([], hand));
  state.deck = rest;
  state.invitations = guessInvitations(view, dice);
  const asked = view.question === 'settle' ? view.diners : view.question === 'redraw' ? view.stricken : [];
  state.choices = view.choices.map((choice, seat) => {
    if (choice || !asked.includes(seat) || view.waiting.includes(seat) || !boardOf(view, seat).alive) return choice;
    const guess = hunch(state, seat, dice);
    return isSecretChoice(guess) ? guess : null;
  });
  return state;
}
