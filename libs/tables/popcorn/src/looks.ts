import type { CardId, Seat } from '@crumbtrail/engine';
import type { Kind } from '@crumbtrail/popcorn';
import { seatAnchor } from '@crumbtrail/ui';
import art from './art.json';

const cardIcons: Readonly<Record<CardId, string | undefined>> = art.cards;

export const KIND_COLOURS: Readonly<Record<Kind, string>> = {
  flavour: '#f6ab2f',
  vip: '#e0559f',
  attack: '#e8622c',
  defence: '#3b9be0',
  action: '#1fb5a8',
  veto: '#d92048',
  counter: '#2fae6c',
  fusion: '#9159e8',
};

export function iconOf(card: CardId): string {
  return cardIcons[card] ?? art.popcorn;
}

export function avatarOf(seat: Seat): string {
  return seat % 2 === 0 ? art.sheep : art.ram;
}

/** The places that cards fly between. */
export const places = {
  deck: 'deck',
  trash: 'trash',
  stage: 'stage',
  hand: seatAnchor,
  bucket: (seat: Seat): string => `bucket-${seat}`,
};
