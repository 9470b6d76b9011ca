import { catalogue } from '@crumbtrail/ui';

export const matchMessages = catalogue({
  en: {
    bot: '{seat, select, 0 {Bot Ace} 1 {Bot Pip} 2 {Bot Juno} 3 {Bot Moss} 4 {Bot Fig} other {Bot Zed}}',
    namesake: '{name} ({number})',
    erased: 'Someone',
    watching: 'Watching {game}',
    reconnecting: 'Reconnecting… Your moves are safe.',

    over: 'Match over',
    'over.player': 'Another round at the same table?',
    'over.asked': 'A rematch is waiting for you.',
    'over.spectator': 'Watch it again, or play a match of your own.',
    rematch: 'Rematch',
    'rematch.join': 'Join the rematch',
    replay: 'Replay',
    home: 'Home',

    sound: 'Sound',
    autoPass: 'Pass for me',
    'autoPass.detail':
      'When I have nothing to throw. With people at the table it waits a moment first, so that nobody can tell.',
    'autoPass.sealed': 'This table’s windows are sealed, so nobody passes here.',
    keys: 'Keys: a card’s number picks it up, Tab and Enter choose a target, and Escape puts it down. Each button shows its own letter.',
    gallery: 'See every card',
  },
});
