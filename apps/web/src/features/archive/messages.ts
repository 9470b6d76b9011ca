import { catalogue } from '@crumbtrail/ui';

export const archiveMessages = catalogue('archive', {
  en: {
    title: 'Archive',
    pitch: 'Every public match that has been played here, to watch again from any seat.',
    search: 'Search',
    player: 'Player',
    'player.hint': 'An account’s whole name',
    game: 'Game',
    'game.any': 'Any',
    kind: 'Kind',
    'kind.any': 'Any',
    'kind.ranked': 'Ranked',
    'kind.friendly': 'Friendly',
    from: 'From',
    to: 'To',
    clear: 'Clear the search',
    matches: 'Past matches',
    empty: 'No public match has been finished yet.',
    'empty.filtered': 'No match fits that search.',
    line: '{game}{ranked, select, yes { · ranked} void { · voided} other {}} · {at, date, medium}, {at, time, short}',
    won: 'won',
    replay: 'Replay',
    open: 'Open a downloaded record',
  },
});
