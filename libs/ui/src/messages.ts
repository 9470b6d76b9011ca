import { catalogue } from './text';

export const messages = catalogue({
  en: {
    brand: 'Crumbtrail',
    home: 'Crumbtrail home',
    close: 'Close',
    story: 'Story',
    storyEmpty: 'Nothing has happened yet.',
    rules: 'Rules',
    settings: 'Settings',
    secondsLeft: '{seconds, plural, one {# second} other {# seconds}} left',
    'you.subject': 'You',
    'you.object': 'you',
    'you.possessive': 'your',
    possessive: '{name}’s',
    'result.title': 'Result',
    'result.you': 'You win!',
    'result.one': '{names} wins!',
    'result.shared': '{names} share the win!',
    'result.nobody': 'Nobody wins',
    'result.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
    'result.hide': 'Look at the table',
    'source.book': 'Book',
    'source.ruling': 'Our ruling',
    'source.house': 'Our design',
    'source.book.means': 'The printed rules say so.',
    'source.ruling.means': 'They are silent or unclear, and this is how we read them.',
    'source.house.means': 'We made it up, where the book leaves a gap.',
    times: '×{count}',
    'gallery.intro':
      'The rulebook we have lists no cards, so <b>this set is our own</b>. Under each card is what the book does tell us about it.',
    'gallery.fromBook': 'From the book: {facts}',
    'gallery.ours': 'All our own',
    'gallery.fact':
      '{fact, select, name {name} kind {kind} count {number} effect {effect} recipe {recipe} damage {damage} other {more}}',
    copies: '{count, plural, one {# copy} other {# copies}}',
  },
});
