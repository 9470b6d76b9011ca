import { catalogue } from '@crumbtrail/ui';

export const accountMessages = catalogue('account', {
  en: {
    disputes: 'My disputes',
    setup: 'Become this site’s admin',
    'setup.detail':
      'This makes the account “admin”, which grants roles and watches over the moderators. The link works once.',
    'setup.do': 'Create the admin account',
    title: 'Your account',
    pitch: 'An account lets you play ranked, and keeps your rating on any device. We ask for no e-mail address.',
    way: 'I want to',
    'way.signUp': 'Sign up',
    'way.signIn': 'Sign in',
    'way.recover': 'Recover',
    'do.signUp': 'Create my account',
    'do.signIn': 'Sign me in',
    'do.recover': 'Set the new password',
    keeps: 'Your seats and matches as a guest come with you.',
    name: 'Name',
    'name.rule': '{min} to {max} letters and digits. It cannot be changed later.',
    password: 'Password',
    'password.rule': 'At least {min} characters. A few unrelated words make a good one.',
    'password.current': 'Current password',
    'password.new': 'New password',
    code: 'Recovery code',

    'code.title': 'Write this down',
    'code.detail':
      'If you forget your password, this code is the only way back in: we send no mail. It works once, and we cannot show it again. If you lose it, make a new one on this page.',
    'code.saved': 'I have saved it',
    'code.renew': 'Make a new code',
    'code.renew.detail': 'The old one then stops working.',

    profile: 'See my profile',
    signOut: 'Sign out',
    'password.change': 'Change password',
    'password.change.detail': 'This signs out every other device.',
    'password.changed': 'Your password has been changed.',
    sessions: 'Devices',
    'session.this': 'This device',
    'session.other': 'Another device',
    'session.since': 'Signed in {at, date, medium}, {at, time, short}',
    matches: 'Your matches',
    data: 'Your data',
    'data.download': 'Download my data',
    erase: 'Erase me',
    'erase.detail':
      'This removes your name, chat and sessions for good, and gives up any match that you are playing. Replays remain, with your seat marked as someone’s.',
    'erase.confirm': 'Erase me for good',
    'erase.cancel': 'Cancel',
    'erase.done': 'You have been erased: your name, chat and sessions are gone.',
  },
});
