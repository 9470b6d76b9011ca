import {
  addToHand,
  cardOf,
  type Draft,
  merged,
  replaceAt,
  type Seat,
  secretsOf,
  setHand,
  takeFromDeck,
  takeFromHand,
  without,
} from '@crumbtrail/engine';
import type { PopcornEvent } from './events';
import { draftOf, type Move, pendingMove, type PopcornState } from './state';
import { addToBucket, addTopping, addToTrash, removeSlots, trashSlots } from './zones';

export function evolve(state: PopcornState, event: PopcornEvent): PopcornState {
  const next = draftOf(state);
  switch (event.type) {
    case 'DeckShuffled':
      next.deck = secretsOf(event);
      break;
    case 'TrashReshuffled':
      next.deck = secretsOf(event);
      next.trash = state.trash.filter((id) => cardOf(state, id).kind === 'fusion');
      break;
    case 'HandDealt':
      takeFromDeck(next, event.count);
      setHand(next, event.seat, secretsOf(event));
      break;
    case 'TurnStarted':
      next.turn = event.seat;
      next.isContested = false;
      ask(next, 'move', [event.seat]);
      break;
    case 'CardDrawn':
      takeFromDeck(next, 1);
      addToHand(next, event.seat, [event.card]);
      break;
    case 'DiscardAsked':
      ask(next, 'discard', [event.seat]);
      break;
    case 'CardDiscarded':
    case 'CardScattered':
      takeFromHand(next, event.seat, [event.card]);
      addToTrash(next, [event.card]);
      break;
    case 'TurnEnded':
      next.turnsDone++;
      next.stalled = replaceAt(state.stalled, event.seat, false);
      break;
    case 'MatchWon':
      next.waiting = [];
      next.outcome = { by: event.by, winners: event.winners, places: event.places };
      break;

    case 'CardPlayed':
      takeFromHand(next, event.seat, [event.card]);
      next.move = moveIn(event);
      break;
    case 'FusionDeclared':
      next.menu = without(state.menu, event.card);
      next.move = moveIn(event);
      break;
    case 'WindowOpened':
      ask(next, 'window', event.seats);
      break;
    case 'SeatPassed':
      next.waiting = without(state.waiting, event.seat);
      break;
    case 'DefenceRaised':
      takeFromHand(next, event.seat, [event.card]);
      next.defence = { seat: event.seat, card: event.card };
      next.isContested = true;
      break;
    case 'VetoThrown':
      takeFromHand(next, event.seat, [event.card]);
      next.veto = { seat: event.seat, card: event.card };
      next.isContested = true;
      break;
    case 'VetoCountered':
      takeFromHand(next, event.seat, [event.card]);
      addToTrash(next, [event.card, event.veto]);
      next.veto = null;
      break;
    case 'DefenceStopped':
      addToTrash(next, [event.card, event.veto]);
      next.defence = next.veto = null;
      break;
    case 'MoveStopped':
      addToTrash(next, [event.card, event.veto]);
      next.move = next.veto = null;
      break;
    case 'AttackExtinguished':
      addToTrash(next, [event.card, event.attack]);
      next.move = next.defence = null;
      break;
    case 'AttackDeflected':
      addToTrash(next, [event.card]);
      next.move = { ...pendingMove(state), target: event.target };
      next.defence = null;
      break;

    case 'BucketFilled':
      addToBucket(next, event.seat, event.card);
      next.move = null;
      break;
    case 'ToppingAdded':
      addTopping(next, event.seat, event.slot, event.card);
      next.move = null;
      break;
    case 'SlotTrashed':
      trashSlots(next, event.seat, [event.slot]);
      break;
    case 'CardStolen':
      takeFromHand(next, event.from, [event.card]);
      addToHand(next, event.seat, [event.card]);
      break;
    case 'CardDug':
      takeFromDeck(next, 1);
      next.dug = merged(state.dug, [event.card]);
      break;
    case 'KeepAsked':
      ask(next, 'keep', [event.seat]);
      break;
    case 'CardKept':
      addToHand(next, event.seat, [event.card]);
      addToTrash(next, event.trashed);
      next.dug = [];
      break;
    case 'CardSalvaged':
      addToHand(next, event.seat, [event.card]);
      next.trash = without(state.trash, event.card);
      break;
    case 'FusionCompleted':
      trashSlots(next, event.seat, event.slots);
      addToBucket(next, event.seat, event.card);
      next.move = null;
      break;
    case 'SeatStalled':
      next.stalled = replaceAt(state.stalled, event.seat, true);
      break;
    case 'HandsSwapped':
      setHand(next, event.seat, secretsOf(event.got));
      setHand(next, event.target, secretsOf(event.gave));
      break;
    case 'FlavourBounced':
      removeSlots(next, event.seat, [event.slot]);
      addToHand(next, event.seat, [event.card]);
      addToTrash(next, event.toppings);
      break;
    case 'CardSpent':
      addToTrash(next, [event.card]);
      next.move = null;
      break;

    case 'DrawMissed':
    case 'HandPeeked':
    case 'EffectFizzled':
      return state;
    default:
      event satisfies never;
      return state;
  }
  return next;
}

function ask(draft: Draft<PopcornState>, question: PopcornState['question'], waiting: readonly Seat[]): void {
  draft.question = question;
  draft.waiting = waiting;
  draft.promptNumber++;
}

/** Picks the fields by name, since a logged event also carries its `seq` and time. */
function moveIn({ seat, card, target, slot, slots, take }: Move): Move {
  return { seat, card, target, slot, slots, take };
}
