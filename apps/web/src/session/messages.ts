import { catalogue } from '@crumbtrail/ui';

export const sessionMessages = catalogue({
  en: {
    found: 'Match found!',
    'found.detail': 'A ranked match of {game} is ready for you.',
    'found.waiting': 'Waiting for the others to say that they are ready…',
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
  },
});
