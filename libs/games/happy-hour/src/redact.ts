import { isPrivy, type Viewer } from '@crumbtrail/engine';
import type { HappyHourEvent } from './events';

/** H4. There is no default case, so a new event does not compile until it says who may see it. */
export function redact(event: HappyHourEvent, viewer: Viewer): HappyHourEvent {
  switch (event.type) {
    case 'DeckShuffled':
      return isPrivy(viewer) ? event : { ...event, cards: null };
    case 'InvitationsShuffled':
      return isPrivy(viewer) ? event : { ...event, order: null };
    case 'HandDealt':
    case 'CardsDrawn':
      return isPrivy(viewer, event.seat) ? event : { ...event, cards: null };
    case 'ChoiceMade':
      return isPrivy(viewer, event.seat) ? event : { ...event, choice: null };

    case 'SaladDealt':
    case 'CardsDiscarded':
    case 'InvitationsWithdrawn':
    case 'InviterDrawn':
    case 'MealStarted':
    case 'MealServed':
    case 'AnswerAsked':
    case 'InvitationAnswered':
    case 'SaladPlayed':
    case 'WaterPlayed':
    case 'FriendBrought':
    case 'EveryoneJoined':
    case 'SaladsVoided':
    case 'BillPresented':
    case 'RemediesTaken':
    case 'BillPaid':
    case 'OrganLost':
    case 'SeatDied':
    case 'TableCleared':
    case 'RedrawAsked':
    case 'LastRoundCalled':
    case 'MatchEnded':
      return event;
  }
}
