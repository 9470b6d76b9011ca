import {
  addToHand,
  cardOf,
  type Seat,
  secretsOf,
  setHand,
  takeFromDeck,
  takeFromHand,
  updateAt,
  without,
} from '@crumbtrail/engine';
import type { PopcornEvent } from './events';
import { type Move, pendingMove, type PopcornState } from './state';
import { addToBucket, addToTrash, changeBucket, removeSlots, trashSlots } from './zones';

export function evolve(state: PopcornState, event: PopcornEvent): PopcornState {
  switch (event.type) {
    case 'DeckShuffled':
      return { ...state, deck: secretsOf(event) };
    case 'TrashReshuffled':
      return {
        ...state,
        deck: secretsOf(event),
        trash: state.trash.filter((id) => cardOf(state, id).kind === 'fusion'),
      };
    case 'HandDealt':
      return setHand(takeFromDeck(state, event.count), event.seat, secretsOf(event));
    case 'TurnStarted':
      return ask({ ...state, turn: event.seat }, 'move', [event.seat]);
    case 'CardDrawn':
      return addToHand(takeFromDeck(state, 1), event.seat, event.card);
    case 'DiscardAsked':
      return ask(state, 'discard', [event.seat]);
    case 'CardDiscarded':
    case 'CardScattered':
      return addToTrash(takeFromHand(state, event.seat, event.card), event.card);
    case 'TurnEnded':
      return { ...state, turnsDone: state.turnsDone + 1, stalled: state.stalled.with(event.seat, false) };
    case 'MatchWon':
      return { ...state, waiting: [], outcome: { by: event.by, winners: event.winners, places: event.places } };

    case 'CardPlayed':
      return { ...takeFromHand(state, event.seat, event.card), move: moveIn(event) };
    case 'FusionDeclared':
      return { ...state, menu: without(state.menu, event.card), move: moveIn(event) };
    case 'WindowOpened':
      return ask(state, 'window', event.seats);
    case 'SeatPassed':
      return { ...state, waiting: without(state.waiting, event.seat) };
    case 'DefenceRaised':
      return { ...takeFromHand(state, event.seat, event.card), defence: { seat: event.seat, card: event.card } };
    case 'VetoThrown':
      return { ...takeFromHand(state, event.seat, event.card), veto: { seat: event.seat, card: event.card } };
    case 'VetoCountered':
      return { ...addToTrash(takeFromHand(state, event.seat, event.card), event.card, event.veto), veto: null };
    case 'DefenceStopped':
      return { ...addToTrash(state, event.card, event.veto), defence: null, veto: null };
    case 'MoveStopped':
      return { ...addToTrash(state, event.card, event.veto), move: null, veto: null };
    case 'AttackExtinguished':
      return { ...addToTrash(state, event.card, event.attack), move: null, defence: null };
    case 'AttackDeflected':
      return { ...addToTrash(state, event.card), move: { ...pendingMove(state), target: event.target }, defence: null };

    case 'BucketFilled':
      return { ...addToBucket(state, event.seat, event.card), move: null };
    case 'ToppingAdded':
      return changeBucket({ ...state, move: null }, event.seat, (bucket) =>
        updateAt(bucket, event.slot, (slot) => ({ ...slot, toppings: [...slot.toppings, event.card].sort() })),
      );
    case 'SlotTrashed':
      return trashSlots(state, event.seat, [event.slot]);
    case 'CardStolen':
      return addToHand(takeFromHand(state, event.from, event.card), event.seat, event.card);
    case 'CardDug':
      return { ...takeFromDeck(state, 1), dug: [...state.dug, event.card].sort() };
    case 'KeepAsked':
      return ask(state, 'keep', [event.seat]);
    case 'CardKept':
      return { ...addToTrash(addToHand(state, event.seat, event.card), ...event.trashed), dug: [] };
    case 'CardSalvaged':
      return { ...addToHand(state, event.seat, event.card), trash: without(state.trash, event.card) };
    case 'FusionCompleted':
      return { ...addToBucket(trashSlots(state, event.seat, event.slots), event.seat, event.card), move: null };
    case 'SeatStalled':
      return { ...state, stalled: state.stalled.with(event.seat, true) };
    case 'HandsSwapped':
      return setHand(setHand(state, event.seat, secretsOf(event.got)), event.target, secretsOf(event.gave));
    case 'FlavourBounced':
      return addToTrash(
        addToHand(removeSlots(state, event.seat, [event.slot]), event.seat, event.card),
        ...event.toppings,
      );
    case 'CardSpent':
      return { ...addToTrash(state, event.card), move: null };

    case 'DrawMissed':
    case 'HandPeeked':
    case 'EffectFizzled':
      return state;
    default:
      event satisfies never;
      return state;
  }
}

function ask(state: PopcornState, question: PopcornState['question'], waiting: readonly Seat[]): PopcornState {
  return { ...state, question, waiting, promptNumber: state.promptNumber + 1 };
}

/** Picks the fields by name, since a logged event also carries its `seq` and time. */
function moveIn({ seat, card, target, slot, slots, take }: Move): Move {
  return { seat, card, target, slot, slots, take };
}
