import { catalogue } from '@crumbtrail/ui';

export const watchMessages = catalogue('watch', {
  en: {
    caption: 'Watching',
    reconnecting: 'Reconnecting…',
    controls: 'Look back',
    live: 'Live',
    toLive: 'Return to live',
    over: 'Match over',
    'over.next': 'On to the next match in a moment.',
    replay: 'Replay',
    next: 'Next',
    'filler.recent': 'Nobody else is playing, so here is a recent match.',
    'filler.bots': 'Nobody else is playing, so here are some bots.',
    another: 'Another',
    archive: 'Archive',
  },
});
