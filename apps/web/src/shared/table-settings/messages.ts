import { catalogue } from '@crumbtrail/ui';

export const tableSettingsMessages = catalogue('table-settings', {
  en: {
    playBots: 'Play against bots',
    playFriends: 'Invite friends',
    seats: 'Seats',
    number: '{number}',
    bots: 'Bots',
    'bots.easy': 'Easy',
    'bots.normal': 'Normal',
    'bots.hard': 'Hard',
    visibility: 'Who can see it',
    'visibility.public': 'Public',
    'visibility.unlisted': 'Unlisted',
    'visibility.private': 'Private',
    'visibility.public.means': 'Listed in the lobby. Anyone may join or watch.',
    'visibility.unlisted.means': 'Anyone with a link to it may join, watch or replay.',
    'visibility.private.means': 'Only people who have opened its invite can see it or its replays.',
    pace: 'Pace',
    'pace.relaxed': 'Relaxed',
    'pace.friendly': 'Friendly',
    'pace.fast': 'Fast',
    'pace.detail': '{move} seconds for each choice.',
    'pace.withWindows': '{move} seconds for a move. {window} to react, or {quick, number} where little is at stake.',
    sealed: 'Sealed windows',
    'sealed.detail': 'Nobody has to pass. Each window runs its time, so nobody can tell who holds a veto.',
    'open.detail':
      'Open windows end once all have passed. Rivals can see who passed and how soon, which shows who holds a veto.',
    cards: 'Cards',
    'cards.house': 'The house set',
    'cards.other': 'A player’s own set',
    'cards.dated': '{title} ({addedAt, date, short}, {addedAt, time, medium})',
    rated: 'Rated',
    'rated.detail': 'It counts for ratings. Accounts only, with the house cards, the ranked clock and no bots.',
    'visibility.unlisted.rated':
      'Not listed while people gather. Its matches are public, and anyone who finds one may join the next.',
    'visibility.private.rated':
      'Only people who have opened its invite can join. Anyone may watch and replay its matches.',
  },
});
