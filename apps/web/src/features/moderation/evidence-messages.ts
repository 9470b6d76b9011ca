import { catalogue } from '@crumbtrail/ui';

export const evidenceMessages = catalogue('evidence', {
  en: {
    silent: 'No words of theirs are stored for that table. Erasing an account deletes its words.',
    pace: 'Median <b>{median, number, ::.#} s</b> and longest {longest, number, ::.#} s, over {moves, plural, one {# move} other {# moves}} in {matches, plural, one {# match} other {# matches}}. <b>{timeouts, plural, one {# timeout} other {# timeouts}}.</b>',
    'pace.noMoves': 'No move to time.',
    'pace.left': '<b>Left {left, number}</b> of their last {matches, plural, one {# match} other {# matches}}.',
    'pace.noMatches': 'No finished match yet. A live one shows once it is over.',
    'shared.browsers': '{count, plural, one {# browser} other {# browsers}}',
    'shared.addresses': '{count, plural, one {# address} other {# addresses}}',
    'shared.line': 'Shared <b>{what}</b>, as late as {at, date, medium}.',
    'shared.crowded': 'Many others use that network too, so the address says little.',
    'shared.banned': 'Banned: {name}',
    'shared.none':
      'No shared browser or address in the last {days, number} days, leaving out staff of your rank or above.',
    'shared.households': 'Households, friends and campuses share browsers and addresses, so this alone proves nothing.',
    pair: '{one} and {other}',
    'pair.open': 'Evidence',
    'pair.close': 'Collapse',
    'pairs.none': 'There is no pair that you may judge.',
    'pairs.unnamed': 'No pair was named. It could be one of {count, number}.',
    'pairs.usual': 'Nobody else was named. Their usual company in rated matches:',
    apart: 'Keep them apart…',
    'apart.do': 'Keep apart',
    'apart.means':
      'The queue will never match them, and a tournament only if it must. They can still share a table by choice. Nobody is told, and an admin can reverse it.',
    'apart.note': 'Why, for the staff (optional)',
    'timing.dispute': 'Open the reporter’s dispute',
    'timing.none': 'A finding needs a disputed move, and they have none in a finished match at that table.',
  },
});
