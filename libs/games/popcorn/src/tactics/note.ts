import { cardOf, type HandNotes, type Seat, secretsOf } from '@crumbtrail/engine';
import { fillsOwnBucket, isReaction, type PopcornCard } from '../cards';
import type { PopcornEvent } from '../events';
import { hasFreeSlot, type PopcornState, seatUnderAttack } from '../state';
import { wouldWin } from './standing';

type Notes = HandNotes<PopcornCard>;

export function note(view: PopcornState, event: PopcornEvent, notes: Notes): void {
  followCards(event, notes);
  readConduct(view, event, notes);
}

function followCards(event: PopcornEvent, notes: Notes): void {
  switch (event.type) {
    case 'HandDealt':
      for (const card of secretsOf(event)) notes.gained(event.seat, card);
      break;
    case 'CardDrawn':
    case 'CardKept':
    case 'CardSalvaged':
    case 'FlavourBounced':
      notes.gained(event.seat, event.card);
      break;
    case 'CardPlayed':
    case 'CardDiscarded':
    case 'CardScattered':
    case 'DefenceRaised':
    case 'VetoThrown':
    case 'VetoCountered':
      notes.lost(event.seat, event.card);
      break;
    case 'CardStolen':
      notes.lost(event.from, event.card);
      notes.gained(event.seat, event.card);
      break;
    case 'HandPeeked':
      if (event.cards) notes.shown(event.target, event.cards);
      break;
    case 'HandsSwapped':
      notes.swapped(event.seat, event.target);
      if (event.got.cards) notes.shown(event.seat, event.got.cards);
      if (event.gave.cards) notes.shown(event.target, event.gave.cards);
      break;
    default:
  }
}

/** What a seat did not do says something about what it does not hold. */
function readConduct(view: PopcornState, event: PopcornEvent, notes: Notes): void {
  switch (event.type) {
    case 'CardDrawn':
      if (event.move === 1 && !view.stalled[event.seat]) passedOver(view, event.seat, -0.5, notes);
      break;
    case 'CardPlayed':
      passedOver(view, event.seat, cardOf(view, event.card).points, notes);
      break;
    case 'SeatPassed':
      letStand(view, event.seat, notes);
      break;
    default:
  }
}

/** The seat made a move worth so many points, and not one with another card. */
function passedOver(view: PopcornState, seat: Seat, points: number, notes: Notes): void {
  const hasRoom = hasFreeSlot(view, seat);
  notes.weigh(seat, (card) => {
    if (isReaction(card) || card.effect === 'sweep' || (fillsOwnBucket(card) && !hasRoom)) return 1;
    const regret = card.points - points;
    return regret > 1 ? 0.35 : regret > 0.5 ? 0.55 : regret >= 0 ? 0.8 : 0.95;
  });
}

function letStand(view: PopcornState, seat: Seat, notes: Notes): void {
  const { move, defence, veto } = view;
  if (!move) return;
  if (veto) {
    if ((defence ?? move).seat === seat) notes.weigh(seat, ({ answers }) => (answers === veto.card ? 0.2 : 1));
  } else if (seatUnderAttack(view) === seat) {
    const isBurning = cardOf(view, move.card).effect === 'burn';
    notes.weigh(seat, ({ effect }) => (effect === 'deflect' || (effect === 'extinguish' && isBurning) ? 0.5 : 1));
  } else if (!defence && wouldWin(view, move)) {
    notes.weigh(seat, ({ kind }) => (kind === 'veto' ? 0.1 : 1));
  }
}
