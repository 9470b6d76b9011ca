import { catalogue } from '@crumbtrail/ui';

export const homeMessages = catalogue({
  en: {
    title: 'Party card games',
    games: 'Games',
    facts: '{tagline} · {min} to {max} players',
    playBots: 'Play against bots',
    playFriends: 'Invite friends',
    learn: 'New here? Read the rules in two minutes',
    seats: 'Seats',
    number: '{number}',
    bots: 'Bots',
    'bots.easy': 'Easy',
    'bots.normal': 'Normal',
    clock: 'The clock, when friends play',
    pace: 'Pace',
    'pace.relaxed': 'Relaxed',
    'pace.friendly': 'Friendly',
    'pace.fast': 'Fast',
    'pace.detail': '{move} seconds for each choice.',
    'pace.withWindows': '{move} seconds for a move, and {window} to react.',
    sealed: 'Sealed windows',
    'sealed.detail': 'Nobody passes and each window runs its full time, so timing gives no card away. Slower.',
  },
});
