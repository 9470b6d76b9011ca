import type { Seat } from '@crumbtrail/engine';
import { type Kind, popcorn } from '@crumbtrail/popcorn';
import { picturesFrom, seatAnchor } from '@crumbtrail/ui';
import { art } from './art';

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

export const iconIn = picturesFrom({
  game: popcorn,
  own: art.cards,
  spare: art.spare,
  // A fusion looks like food whatever its power. Any other card with an effect looks like what it does.
  sortOf: ({ kind, effect }) => (kind === 'fusion' ? kind : (effect ?? kind)),
});

/** The anchors for card animations. */
export const places = {
  deck: 'deck',
  trash: 'trash',
  stage: 'stage',
  hand: seatAnchor,
  bucket: (seat: Seat): string => `bucket-${seat}`,
};
