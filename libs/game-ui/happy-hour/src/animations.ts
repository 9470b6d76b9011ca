import type { Seat } from '@crumbtrail/engine';
import type { HappyHourEvent, HappyHourState } from '@crumbtrail/happy-hour';
import { type Cue, type Flight, playEffects } from '@crumbtrail/ui';
import { art } from './art';
import { iconIn, places } from './looks';

const CUES: Partial<Record<HappyHourEvent['type'], Cue>> = {
  MealServed: 'card',
  InvitationAnswered: 'card',
  SaladPlayed: 'rescue',
  WaterPlayed: 'rescue',
  EveryoneJoined: 'pop',
  FriendBrought: 'pop',
  SaladsVoided: 'loss',
  BillPaid: 'till',
  OrganLost: 'slam',
  SeatDied: 'knell',
  MatchEnded: 'win',
};

/** Plays the sounds and card animations for new events. The board already shows their outcome. */
export function animate(events: readonly HappyHourEvent[], viewer: Seat | null, cards: HappyHourState['cards']): void {
  const cues = events.flatMap((event) => CUES[event.type] ?? []);
  const isAsked = events.some((event) => viewer !== null && seatsAskedBy(event).includes(viewer));
  playEffects(
    isAsked ? [...cues, 'turn'] : cues,
    events.flatMap((event) => flightsFor(event, cards)),
  );
}

function seatsAskedBy(event: HappyHourEvent): readonly Seat[] {
  if (event.type === 'BillPresented' || event.type === 'RedrawAsked') return event.seats;
  return event.type === 'AnswerAsked' ? [event.seat] : event.type === 'MealStarted' ? [event.inviter] : [];
}

function flightsFor(event: HappyHourEvent, cards: HappyHourState['cards']): Flight[] {
  const { deck, table, hand } = places;
  switch (event.type) {
    case 'CardsDrawn':
      return [{ from: deck, to: hand(event.seat), icon: art.beer, isFaceDown: true }];
    case 'MealStarted':
      return [{ from: hand(event.inviter), to: hand(event.guest), icon: art.invitation }];
    case 'SaladPlayed':
    case 'WaterPlayed':
      return [{ from: hand(event.seat), to: table, icon: iconIn(cards, event.card) }];
    case 'FriendBrought':
      return [{ from: hand(event.seat), to: hand(event.friend), icon: iconIn(cards, event.card) }];
    case 'EveryoneJoined':
      return event.seats.map((seat) => ({ from: table, to: hand(seat), icon: iconIn(cards, event.card) }));
    case 'RemediesTaken':
      return event.remedies.map(() => ({ from: table, to: hand(event.seat), icon: art.pill }));
    case 'BillPaid':
      return [{ from: table, to: hand(event.seat), icon: art.bill }];
    default:
      return [];
  }
}
