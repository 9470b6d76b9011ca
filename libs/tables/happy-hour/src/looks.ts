import { type CardId, itemAt, type Seat } from '@crumbtrail/engine';
import type { Kind } from '@crumbtrail/happy-hour';
import { seatAnchor } from '@crumbtrail/ui';
import art from './art.json';

const cardIcons: Readonly<Record<CardId, string | undefined>> = art.cards;

export const KIND_COLOURS: Readonly<Record<Kind, string>> = {
  main: '#e8622c',
  portion: '#f0962e',
  side: '#7cb53c',
  drink: '#3b9be0',
  dessert: '#e06fb4',
  water: '#9ad7f5',
  salad: '#2fae6c',
  friend: '#9159e8',
  remedy: '#1fb5a8',
};

export function iconOf(card: CardId): string {
  return cardIcons[card] ?? art.plate;
}

export function avatarOf(seat: Seat): string {
  return itemAt(art.colleagues, seat % art.colleagues.length);
}

/** The places that cards fly between. */
export const places = {
  deck: 'deck',
  table: 'table',
  hand: seatAnchor,
};
