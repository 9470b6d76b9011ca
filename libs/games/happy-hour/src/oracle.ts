import { faceDownFor, isPrivy, type Oracle, type Viewer } from '@crumbtrail/engine';
import { BORA, type HappyHourCommand, isSecretChoice, KEEP_HAND, TAKE_NOTHING } from './commands';
import { visibleCards } from './determinize';
import type { HappyHourEvent } from './events';
import { allOfKind, type HappyHourState } from './state';

export const oracle: Oracle<HappyHourState, HappyHourCommand, HappyHourEvent> = {
  specimens: [
    { type: 'serve', cards: [] },
    { type: 'serve', cards: ['cerveja'] },
    { type: 'discard', card: 'salad' },
    BORA,
    { ...BORA, add: ['pizza'], friend: 0 },
    { ...BORA, salad: true, water: true },
    TAKE_NOTHING,
    { type: 'settle', water: true, remedies: ['vomitol'] },
    KEEP_HAND,
    { type: 'redraw', cards: ['salad'] },
  ],
  census: (state) => [
    ...visibleCards(state),
    ...allOfKind(state, 'salad').slice(state.seats),
    ...allOfKind(state, 'remedy'),
  ],
  viewOf,
  disclosed,
  isSecretChoice,
};

/** H4. */
function viewOf(state: HappyHourState, viewer: Viewer): HappyHourState {
  return {
    ...faceDownFor(state, viewer),
    invitations: isPrivy(viewer) ? state.invitations : null,
    choices: state.choices.map((choice, seat) => (isPrivy(viewer, seat) ? choice : null)),
  };
}

function disclosed(_state: HappyHourState, event: HappyHourEvent, viewer: Viewer): unknown {
  switch (event.type) {
    case 'HandDealt':
    case 'CardsDrawn':
      return viewer === event.seat ? event.cards : null;
    case 'InvitationsShuffled':
      return event.bottom;
    case 'MealStarted':
      return event.guest;
    case 'InviterDrawn':
      return event.seat;
    case 'MealServed':
    case 'SeatDied':
    case 'CardsDiscarded':
      return [event.seat, event.cards];
    case 'RemediesTaken':
      return event.remedies;
    // A set may have several cards of each of these kinds, and the one that is spent is laid face up.
    case 'SaladPlayed':
    case 'WaterPlayed':
    case 'FriendBrought':
      return event.card;
    default:
      return null;
  }
}
