import { catalogue } from '@crumbtrail/ui';

export const bannedMessages = catalogue('banned', {
  en: {
    banned: 'You are banned',
    'banned.until': 'Until {until, date, long}, {until, time, short}',
    'banned.noNote': 'The moderator left no note.',
    'banned.matches': 'If you were in a match, you have been resigned from it.',
    'banned.signOut': 'Sign out',
  },
});
