import { happyHour, type Kind } from '@crumbtrail/happy-hour';
import { picturesFrom, seatAnchor } from '@crumbtrail/ui';
import { art } from './art';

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

export const iconIn = picturesFrom({
  game: happyHour,
  own: art.cards,
  spare: art.spare,
  sortOf: ({ kind }) => kind,
});

/** The anchors for card animations. */
export const places = {
  deck: 'deck',
  table: 'table',
  hand: seatAnchor,
};
