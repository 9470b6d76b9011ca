import { cardOf, type HandTracker, type Seat, secretsOf } from '@crumbtrail/engine';
import { fillsOwnBucket, isReaction, type PopcornCard } from '../cards';
import type { PopcornEvent } from '../events';
import { hasFreeSlot, type PopcornState, seatUnderAttack } from '../state';
import { wouldWin } from './standing';

type Tracker = HandTracker<PopcornCard>;

export function trackHands(view: PopcornState, event: PopcornEvent, tracker: Tracker): void {
  followCards(event, tracker);
  inferFromChoices(view, event, tracker);
}

function followCards(event: PopcornEvent, tracker: Tracker): void {
  switch (event.type) {
    case 'HandDealt':
      for (const card of secretsOf(event)) tracker.gained(event.seat, card);
      break;
    case 'CardDrawn':
    case 'CardKept':
    case 'CardSalvaged':
    case 'FlavourBounced':
      tracker.gained(event.seat, event.card);
      break;
    case 'CardPlayed':
    case 'CardDiscarded':
    case 'CardScattered':
    case 'DefenceRaised':
    case 'VetoThrown':
    case 'VetoCountered':
      tracker.lost(event.seat, event.card);
      break;
    case 'CardStolen':
      tracker.lost(event.from, event.card);
      tracker.gained(event.seat, event.card);
      break;
    case 'HandPeeked':
      if (event.cards) tracker.shown(event.target, event.cards);
      break;
    case 'HandsSwapped':
      tracker.swapped(event.seat, event.target);
      if (event.got.cards) tracker.shown(event.seat, event.got.cards);
      if (event.gave.cards) tracker.shown(event.target, event.gave.cards);
      break;
    default:
  }
}

/** Infers what a seat probably does not hold from what it chose not to do. */
function inferFromChoices(view: PopcornState, event: PopcornEvent, tracker: Tracker): void {
  switch (event.type) {
    case 'CardDrawn':
      if (event.move === 1 && !view.stalled[event.seat]) passedOver(view, event.seat, -0.5, tracker);
      break;
    case 'CardPlayed':
      passedOver(view, event.seat, cardOf(view, event.card).points, tracker);
      break;
    case 'SeatPassed':
      letStand(view, event.seat, tracker);
      break;
    default:
  }
}

/** The seat made a move worth `points`, so it probably holds no card that would have scored more. */
function passedOver(view: PopcornState, seat: Seat, points: number, tracker: Tracker): void {
  const hasRoom = hasFreeSlot(view, seat);
  tracker.weigh(seat, (card) => {
    if (isReaction(card) || card.effect === 'sweep' || (fillsOwnBucket(card) && !hasRoom)) return 1;
    const regret = card.points - points;
    return regret > 1 ? 0.35 : regret > 0.5 ? 0.55 : regret >= 0 ? 0.8 : 0.95;
  });
}

function letStand(view: PopcornState, seat: Seat, tracker: Tracker): void {
  const { move, defence, veto } = view;
  if (!move) return;
  if (veto) {
    if ((defence ?? move).seat === seat) tracker.weigh(seat, ({ answers }) => (answers === veto.card ? 0.2 : 1));
  } else if (seatUnderAttack(view) === seat) {
    const isBurning = cardOf(view, move.card).effect === 'burn';
    tracker.weigh(seat, ({ effect }) => (effect === 'deflect' || (effect === 'extinguish' && isBurning) ? 0.5 : 1));
  } else if (!defence && wouldWin(view, move)) {
    tracker.weigh(seat, ({ kind }) => (kind === 'veto' ? 0.1 : 1));
  }
}
