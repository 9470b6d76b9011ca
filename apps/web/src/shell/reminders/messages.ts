import { catalogue } from '@crumbtrail/ui';

export const reminderMessages = catalogue('reminders', {
  en: {
    found: 'Match found!',
    'found.detail': 'A ranked match of {game} is ready for you.',
    'found.waiting': 'Waiting for the others to say that they are ready…',
    'found.cost': 'Declining means a short wait, which grows if it happens often.',
    ready: 'I’m ready',
    decline: 'Decline',
    requeued: 'Somebody was not ready. You keep your place in the queue.',
    dropped: 'You missed the ready check, so you have left the queue.',
    ok: 'OK',

    'match.waiting': '<b>Your match is waiting:</b> {game}{ranked, select, yes {, ranked} other {}}',
    'match.return': 'Go to it',
    dismiss: 'Hide',
    queued: 'You are in the queue for <b>{game}</b>.',
    'queued.leave': 'Leave',

    'measure.warn': '<b>A moderator has warned you.</b>',
    'measure.mute': '<b>You are muted</b> until {until, date, medium}, {until, time, short}.',
    'measure.bar': '<b>You are barred from ranked play</b> until {until, date, medium}, {until, time, short}.',
    'measure.ban': '<b>You are banned</b> until {until, date, medium}, {until, time, short}.',
    'measure.reset-name': '<b>A moderator has reset your name.</b> You are now {name}.',
    'measure.hide': '<b>A moderator has hidden something that you wrote.</b>',
    'measure.void': '<b>A match of yours was voided,</b> and counts for nothing.',
    'measure.upheld': '<b>Your dispute was upheld.</b>',
    'measure.dismissed': '<b>Your dispute was dismissed.</b>',
    'measure.note': 'The moderator wrote: “{note}”',
    'measure.match': 'See the match',
    'measure.read': 'Read why',
    'measure.hide-card': '<b>A moderator has hidden the name of a card in your set.</b>',
    code: '<b>Did you save your recovery code?</b> If not, make a new one on your account page.',
    'code.saved': 'I did',
    'code.renew': 'New code',
  },
});
