import { catalogue } from '@crumbtrail/ui';

export const replayMessages = catalogue({
  en: {
    'live.title': 'This match is still being played',
    'live.detail': 'Its replay will be here when it is over.',
    'live.watch': 'Go to the table',

    'badge.checking': 'Checking',
    'badge.verified': 'Verified',
    'badge.stranger': 'Stranger',
    'badge.failed': 'Failed',
    'verdict.checking': 'Your browser is checking this record.',
    'verdict.verified': 'This record is sound, and this site signed it.',
    'verdict.stranger': 'This record is sound, but this site does not know its signer. Anyone can make a key.',
    'verdict.unasked': 'This record is sound, but this site could not be asked whether it knows the signer.',
    'fault.seed': 'This record fails: its seed is not the one that was promised before the deal.',
    'fault.cards': 'This record fails: its cards are not the set that it names.',
    'fault.event': 'This record fails at event {seq}, which does not follow from the seed and the moves before it.',
    'fault.attempts': 'This record fails: its attempts do not agree with its moves.',
    'fault.signature': 'This record fails: its signature does not match, so it was changed after it was signed.',
    'fault.unchecked': 'This record could not be checked: your browser gave up on it.',
    'fault.cut': 'It plays only up to there.',
    signer: 'Signer’s key',
    'signer.claimed': 'The key that it names',
    proves:
      'A sound record is as it was signed, and its events follow by the rules from its moves and from a seed that was fixed before the deal.',
    provesNot:
      'It does not show that the server kept the cards to itself. Its times and refused attempts rest on the signer’s word.',

    'file.title': 'Open a record',
    'file.pitch':
      'Choose a downloaded record, or drop one here. It is checked and played in your browser, and never uploaded.',
    'file.choose': 'Choose a file',
    'file.another': 'Open another record',
    'file.reading': 'Checking the record…',
    'file.refused': 'That file cannot be played',
    player: 'Player {number}',
    'unreadable.too-large': 'It is too large to be a record, which is at most {megabytes, number} MB.',
    'unreadable.not-json': 'It is cut short, or is no record at all. If you downloaded it, download it again.',
    'unreadable.foreign': 'It is not a Crumbtrail record.',
    'unreadable.damaged': 'It is a Crumbtrail record, but parts of it are missing or damaged.',
    'unreadable.newer-format': 'It was written in a newer format than this site can read.',
    'unreadable.unknown-game': 'It is a record of a game that this site does not have.',
    'unreadable.newer-rules': 'It was played under a newer version of the rules than this site has.',
    'unreadable.unopened': 'Your browser could not open it.',
  },
});
