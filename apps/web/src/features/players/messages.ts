import { catalogue } from '@crumbtrail/ui';

export const playerMessages = catalogue('players', {
  en: {
    since: 'Playing since {at, date, long}',
    provisional: 'Provisional',
    record:
      '{matches, plural, =0 {No rated match yet} one {# rated match, {wins} won} other {# rated matches, {wins} won}}',
    graph: 'Rating over the last {count, plural, one {match} other {# matches}}: from {first} to {last}',
    history: 'Recent matches',
    'history.empty': 'No finished match yet.',
    'history.line': '{game}{ranked, select, yes { · ranked} other {}} · {at, date, medium}',
    'history.won': 'Won',
    'history.left': 'Left',
    'history.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {seats}',
    'history.void': 'Voided',
    replay: 'Replay',

    leaders: 'Leaderboard',
    'leaders.who':
      'It lists players whose rating is no longer provisional, and who have played ranked in the last 60 days.',
    'leaders.empty': 'Nobody is here yet. About five ranked matches will put you on it.',
    'leaders.play': 'Play ranked',
    trophies: 'Trophies',
    'trophies.line': 'League winner · {game} · {at, date, medium}',
  },
});
