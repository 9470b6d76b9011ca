import { catalogue } from '@crumbtrail/ui';

export const disputeMessages = catalogue('popcorn/disputes', {
  en: {
    draw: 'Draw',
    pass: 'Pass',
    keep: 'Keep {card}',
    discard: 'Discard {card}',
    card: '{card}',
  },
});
