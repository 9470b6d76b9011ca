import { catalogue } from '@crumbtrail/ui';

export const disputeMessages = catalogue('disputes', {
  en: {
    open: 'Dispute this',
    audit: 'Audit this',
    saw: '{chain}: what the server saw',
    'policy.dismissed': 'By our policy, a moderator would most likely dismiss a dispute about this.',
    'policy.upheld': 'By our policy, a moderator would most likely uphold a dispute about this.',
    still: 'I still want to dispute it',
    text: 'What went wrong?',
    file: 'Send to a moderator',
    filed: '<b>Your dispute is filed.</b> You will be told of the verdict.',
    tooMany: 'You have filed as many disputes as one player may for now.',
    follow: 'Follow my disputes',

    title: 'My disputes',
    pitch: 'To dispute a move, tap its flag in the story of a match, or open it in the replay.',
    empty: 'You have disputed nothing.',
    line: '{game} · {chain} · {at, date, medium}',
    'stage.playing': 'Waiting for the match to end',
    'stage.queued': 'Waiting for a moderator',
    'stage.claimed': 'A moderator is looking at it',
    'status.open': 'Open',
    'status.upheld': 'Upheld',
    'status.dismissed': 'Dismissed',
    quote: '“{text}”',
    note: 'The moderator wrote: “{note}”',
    voided: 'The match is void, and counts for nothing.',
    'voided.anyway': 'The match is void all the same, and counts for nothing.',
    replay: 'Replay',
  },
});
