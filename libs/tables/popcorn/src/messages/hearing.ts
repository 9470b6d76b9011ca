import { catalogue } from '@crumbtrail/ui';

export const hearingMessages = catalogue('popcorn/hearing', {
  en: {
    chain: 'Turn {number}',
    draw: 'Draw',
    pass: 'Pass',
    keep: 'Keep {card}',
    discard: 'Discard {card}',
    card: '{card}',
  },
});
