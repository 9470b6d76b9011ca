import { catalogue } from '@crumbtrail/ui';

export const shellMessages = catalogue('shell', {
  en: {
    title: '{page} · {site}',
    'title.found': 'Match found! · {site}',
    description: 'Party card games in your browser, with friends or against bots.',
    lobby: 'Lobby',
    watch: 'Watch',
    archive: 'Archive',
    leaders: 'Leaders',
    moderate: 'Moderate',
    demo: '<b>This is a demo.</b> Accounts with Demo in their name are programs, and anyone may be a moderator.',
    'demo.tag': 'Demo',
    'closed.title': 'This is not open to you',
    'closed.signIn': 'Sign in first, and it may be.',
    account: 'Account',
    signIn: 'Sign in',
    rules: 'Rules',
    cards: 'Cards',
    unofficial: 'Crumbtrail is unofficial, and its card sets are our own.',
    art: 'Pictures: Fluent Emoji by Microsoft and Health Icons by Resolve to Save Lives (both MIT). Type: Baloo 2 and Nunito (SIL Open Font License).',

    loading: 'Setting the table…',
    home: 'Go to the home page',
    'notFound.title': 'The trail ends here',
    'notFound.detail':
      'There is nothing at this address. If someone sent you a link, check that it came through whole.',
    'waiting.title': 'Reconnecting…',
    'crashed.title': 'Something went wrong',
    'crashed.detail': 'Every move that you made is stored. Reload to carry on where you were.',
    'title.invited': '{name} invites you!',
    privacy: 'Privacy',
    'privacy.text':
      'To notice one person with several accounts, this site gives your browser a cookie. It keeps keyed hashes of that and of your network address for {days, number} days after their last use, and stores no address. Moderators see only who has shared one, and may keep notes on you. Erasing yourself erases the hashes and the notes. A guest who has played no match is deleted after {guestDays, number} days away, unless a match’s chat or the moderators’ records name them. Anyone is signed out after {sessionDays, number} days away.',
    siteRules: 'Site rules',
    manage: 'Manage this site',
    announcement: 'Announcement',
    'announcement.dismiss': 'Hide',
    tournaments: 'Tournaments',
    'title.checkIn': 'Check in now! · {site}',
  },
});
