import { catalogue } from '@crumbtrail/ui';

export const referenceMessages = catalogue('reference', {
  en: {
    play: 'Play',
    'rules.title': 'How to play {game}',
    'cards.title': 'The cards of {game}',
  },
});
