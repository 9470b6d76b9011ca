import { catalogue } from '@crumbtrail/ui';

export const postMatchMessages = catalogue('post-match', {
  en: {
    'over.player': 'Play again, or go to the table to switch game and see the tally.',
    'over.open': 'The table is open for the next match.',
    'over.ranked': 'Ready for another?',
    'over.spectator': 'Watch it again, or play a match of your own.',
    'over.seated': 'You have a seat in the next match.',
    'over.changed': 'The host has changed the table. Next up: {game}. Have a look before you join.',
    'over.removed': 'The host has removed you from this table.',
    ready: 'I’m ready',
    rematch: 'Rematch',
    requeue: 'Queue again',
    replay: 'Replay',
    table: 'Table',
  },
});
