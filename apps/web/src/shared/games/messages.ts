import { catalogue } from '@crumbtrail/ui';

export const gameMessages = catalogue('games', {
  en: {
    games: 'Games',
    bot: '{seat, select, 0 {Bot Ace} 1 {Bot Pip} 2 {Bot Juno} 3 {Bot Moss} 4 {Bot Fig} other {Bot Zed}}',
    namesake: '{name} ({number})',
    erased: 'Someone',
    ownCards: 'Bring your own cards',
  },
});
