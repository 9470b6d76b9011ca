import { faceDownFor, hidden, isPrivy, type Oracle, type Viewer } from '@crumbtrail/engine';
import type { PopcornCommand } from './commands';
import { visibleCards } from './determinize';
import type { PopcornEvent } from './events';
import type { PopcornState } from './state';

export const oracle: Oracle<PopcornState, PopcornCommand, PopcornEvent> = {
  specimens: [
    { type: 'draw' },
    { type: 'pass' },
    { type: 'play', card: 'salted' },
    { type: 'play', card: 'drizzle', slot: 0 },
    { type: 'play', card: 'burnt-popcorn', target: 0 },
    { type: 'play', card: 'backstage-pass', take: 'salted' },
    { type: 'fuse', fusion: 'aztec-fire', slots: [0, 1] },
    { type: 'fuse', fusion: 'fudge', slots: [0, 1], target: 0 },
    { type: 'veto', card: 'hands-off' },
    { type: 'counter', card: 'oh-come-on' },
    { type: 'defend', card: 'butter-smear' },
    { type: 'keep', card: 'salted' },
    { type: 'discard', card: 'salted' },
  ],
  census: visibleCards,
  viewOf,
  disclosed,
  isSecretChoice: (command) => command.type === 'keep',
};

/** P4. */
function viewOf(state: PopcornState, viewer: Viewer): PopcornState {
  return { ...faceDownFor(state, viewer), dug: isPrivy(viewer, state.turn) ? state.dug : hidden(state.dug.length) };
}

function disclosed(state: PopcornState, event: PopcornEvent, viewer: Viewer): unknown {
  switch (event.type) {
    case 'TurnStarted':
      // P2: chance picks only the first.
      return state.turnsDone === 0 ? event.seat : null;
    case 'CardDiscarded':
    case 'CardScattered':
      return event.card;
    case 'CardKept':
      return event.trashed;
    case 'HandDealt':
    case 'HandPeeked':
      return viewer === event.seat ? event.cards : null;
    case 'CardDrawn':
    case 'CardDug':
      return viewer === event.seat ? event.card : null;
    case 'CardStolen':
      return viewer === event.seat || viewer === event.from ? event.card : null;
    case 'HandsSwapped':
      return viewer === event.seat ? event.got : viewer === event.target ? event.gave : null;
    default:
      return null;
  }
}
