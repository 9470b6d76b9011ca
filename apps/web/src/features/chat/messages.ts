import { catalogue } from '@crumbtrail/ui';

export const chatMessages = catalogue('chat', {
  en: {
    chat: 'Chat',
    'empty.table':
      'This is for the people at this table. Moderators can read it if it is reported, or when they audit a match.',
    'empty.audience': 'Spectators talk here. The players can read it once the match is over.',
    'room.table': 'Table{unread, plural, =0 {} other { (#)}}',
    'room.audience': 'Spectators{unread, plural, =0 {} other { (#)}}',
    needsAccount: 'Spectators with an account can talk here. The players see it only after the match.',
    signIn: 'Sign in to chat',
    readOnly: 'This is what the spectators said.',
    closed: 'The match ended a while ago, and this chat has closed.',
    write: 'Write a message',
    send: 'Send',
    reaction: '{reaction, select, laugh {Laugh} wow {Wow} clap {Applause} think {Hmm} cry {Tears} other {Grr}}',
    about: 'Mute or report {name}',
    people: 'People here',
    mute: 'Mute',
    unmute: 'Unmute',
    'report.message': 'Report message',
    'report.name': 'Report name',
    'report.card': 'Report a card’s name',
    'report.card.which': 'Card',
    reported: 'Reported',
    guest: 'guest',
    more: 'More…',
    report: 'Report…',
  },
});
