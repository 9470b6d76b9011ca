import { type CardId, type HandNotes, type Seat, secretsOf } from '@crumbtrail/engine';
import { type HappyHourCard, isDish } from '../cards';
import type { HappyHourEvent } from '../events';
import type { HappyHourState } from '../state';
import { fitsTable } from '../table';

type Notes = HandNotes<HappyHourCard>;

export function note(view: HappyHourState, event: HappyHourEvent, notes: Notes): void {
  switch (event.type) {
    case 'HandDealt':
    case 'CardsDrawn':
      for (const card of secretsOf(event)) notes.gained(event.seat, card);
      break;
    case 'SaladDealt':
      notes.gained(event.seat, event.card);
      break;
    case 'MealServed':
      laid(view, event.seat, event.cards, notes);
      break;
    case 'InvitationAnswered':
      laid(view, event.seat, event.add, notes);
      break;
    case 'SaladPlayed':
    case 'WaterPlayed':
    case 'FriendBrought':
      notes.lost(event.seat, event.card);
      break;
    case 'CardsDiscarded':
    case 'SeatDied':
      for (const card of event.cards) notes.lost(event.seat, card);
      break;
    default:
  }
}

/** A dish that had a place was probably not in the hand, and still less so if it does more good than harm. */
function laid(view: HappyHourState, seat: Seat, dishes: readonly CardId[], notes: Notes): void {
  for (const card of dishes) notes.lost(seat, card);
  const meal = { ...view, table: [...view.table, ...dishes] };
  notes.weigh(seat, (card) => {
    if (!isDish(card)) return 1;
    if (!fitsTable(meal, card)) return 0.9;
    const { heart, liver, stomach, star } = card.damage;
    return card.points > heart + liver + stomach + 2 * star ? 0.35 : 0.65;
  });
}
