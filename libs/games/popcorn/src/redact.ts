import { isPrivy, type Viewer } from '@crumbtrail/engine';
import type { PopcornEvent } from './events';

/** P4. There is no default case, so a new event does not compile until it says who may see it. */
export function redact(event: PopcornEvent, viewer: Viewer): PopcornEvent {
  switch (event.type) {
    case 'DeckShuffled':
    case 'TrashReshuffled':
      return isPrivy(viewer) ? event : { ...event, cards: null };
    case 'HandDealt':
    case 'HandPeeked':
      return isPrivy(viewer, event.seat) ? event : { ...event, cards: null };
    case 'CardDrawn':
    case 'CardDug':
    case 'CardKept':
      return isPrivy(viewer, event.seat) ? event : { ...event, card: null };
    case 'CardStolen':
      return isPrivy(viewer, event.seat, event.from) ? event : { ...event, card: null };
    case 'HandsSwapped':
      return isPrivy(viewer, event.seat, event.target)
        ? event
        : { ...event, gave: { ...event.gave, cards: null }, got: { ...event.got, cards: null } };

    case 'TurnStarted':
    case 'DrawMissed':
    case 'DiscardAsked':
    case 'CardDiscarded':
    case 'TurnEnded':
    case 'MatchWon':
    case 'CardPlayed':
    case 'FusionDeclared':
    case 'WindowOpened':
    case 'SeatPassed':
    case 'DefenceRaised':
    case 'VetoThrown':
    case 'VetoCountered':
    case 'DefenceStopped':
    case 'MoveStopped':
    case 'AttackExtinguished':
    case 'AttackDeflected':
    case 'BucketFilled':
    case 'ToppingAdded':
    case 'SlotTrashed':
    case 'KeepAsked':
    case 'CardSalvaged':
    case 'FusionCompleted':
    case 'SeatStalled':
    case 'CardScattered':
    case 'FlavourBounced':
    case 'EffectFizzled':
    case 'CardSpent':
      return event;
  }
}
