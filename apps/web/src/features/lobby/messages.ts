import { catalogue } from '@crumbtrail/ui';

export const lobbyMessages = catalogue('lobby', {
  en: {
    title: 'Lobby',
    pitch: 'Queue for a ranked match, take a seat at an open table, or watch.',
    ranked: 'Ranked {game}',
    waiting:
      '{count, plural, =0 {Nobody is waiting just now.} one {<b>1 player</b> is waiting.} other {<b># players</b> are waiting.}}',
    queued:
      'Looking for a match. {count, plural, =0 {} one {You are the only one waiting so far.} other {<b># players</b> are waiting, you included.}}',
    'queued.how':
      'Four close ratings start at once. After a while we settle for fewer. A sound calls you, even in another tab.',
    join: 'Find a match',
    leave: 'Leave the queue',
    practise: 'Practise against bots meanwhile',
    signUp: 'Sign up to play ranked',

    tables: 'Open tables',
    'tables.empty': 'No public table is open just now.',
    'tables.line': '{game} · {free, plural, one {# free seat} other {# free seats}}',
    'tables.join': 'Join',
    'tables.open': 'Open a public table',
    matches: 'Live matches',
    'matches.empty': 'No public match is being played just now.',
    'matches.line':
      '{game}{ranked, select, yes { · ranked} other {}} · {watching, plural, =0 {{seats} seats} other {# watching}}',
    'matches.watch': 'Watch',
    archive: 'Search past matches',
  },
});
