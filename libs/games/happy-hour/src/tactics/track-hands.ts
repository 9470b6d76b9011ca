import { type CardId, type HandTracker, type Seat, secretsOf } from '@crumbtrail/engine';
import { type HappyHourCard, isDish } from '../cards';
import { fitsMeal } from '../dishes';
import type { HappyHourEvent } from '../events';
import type { HappyHourState } from '../state';

type Tracker = HandTracker<HappyHourCard>;

export function trackHands(view: HappyHourState, event: HappyHourEvent, tracker: Tracker): void {
  switch (event.type) {
    case 'HandDealt':
    case 'CardsDrawn':
      for (const card of secretsOf(event)) tracker.gained(event.seat, card);
      break;
    case 'SaladDealt':
      tracker.gained(event.seat, event.card);
      break;
    case 'MealServed':
      laid(view, event.seat, event.cards, tracker);
      break;
    case 'InvitationAnswered':
      laid(view, event.seat, event.add, tracker);
      break;
    case 'SaladPlayed':
    case 'WaterPlayed':
    case 'FriendBrought':
      tracker.lost(event.seat, event.card);
      break;
    case 'CardsDiscarded':
    case 'SeatDied':
      for (const card of event.cards) tracker.lost(event.seat, card);
      break;
    default:
  }
}

/** A dish that had a place was probably not in the hand, and still less so if it does more good than harm. */
function laid(view: HappyHourState, seat: Seat, dishes: readonly CardId[], tracker: Tracker): void {
  for (const card of dishes) tracker.lost(seat, card);
  const meal = { ...view, table: [...view.table, ...dishes] };
  tracker.weigh(seat, (card) => {
    if (!isDish(card)) return 1;
    if (!fitsMeal(meal, card)) return 0.9;
    const { heart, liver, stomach, star } = card.damage;
    return card.points > heart + liver + stomach + 2 * star ? 0.35 : 0.65;
  });
}
