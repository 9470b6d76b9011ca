import { catalogue } from '@crumbtrail/ui';

export const lobbyMessages = catalogue('lobby', {
  en: {
    title: 'Lobby',
    ranked: 'Ranked play',
    waiting: '{count, plural, =0 {No rival waiting} one {# rival waiting} other {# rivals waiting}}',
    queued: 'Looking for a match…',
    'queued.how':
      'Four to six start within moments, and fewer after a short wait. A sound calls you, even in another tab.',
    join: 'Find a match',
    leave: 'Leave the queue',
    practise: 'Practise against bots meanwhile',
    signUp: 'Sign up to play ranked',

    tables: 'Open tables',
    'tables.empty': 'No public table is open just now.',
    'tables.line':
      '{game}{rated, select, yes { · rated} other {}} · {free, plural, one {# free seat} other {# free seats}}',
    'tables.join': 'Join',
    'tables.own': 'Your table',
    'tables.open': 'Open a public table',
    matches: 'Live matches',
    'matches.empty': 'No public match is being played just now.',
    'matches.line':
      '{game}{ranked, select, yes { · ranked} other {}} · {watching, plural, =0 {{seats} seats} other {# watching}}',
    'matches.watch': 'Watch',
    archive: 'Search past matches',
    games: 'Games to wait for',
    rating: 'Your rating: {rating}{provisional, select, yes {?} other {}}',
    pick: '{count, plural, =0 {Tick a game to play.} one {Tick another game too, and you will wait less.} other {You get whichever game fills first.}}',
    'tables.openRated': 'Open a rated table',
  },
});
