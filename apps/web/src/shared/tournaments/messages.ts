import { catalogue } from '@crumbtrail/ui';

export const tournamentWords = catalogue('tournament-words', {
  en: {
    unnamed: '{game} tournament',
    'unnamed.league': '{game} league',
    night: '{league} · night {night}',
    points: '{points, number, ::.#}',
    when: '{at, date, ::EEEMMMd}, {at, time, short}',
    hours: '{hours} h {minutes} min',
    days: '{days, plural, one {# day} other {# days}}',
  },
});
