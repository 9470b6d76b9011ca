import { catalogue } from '@crumbtrail/ui';

export const chatMessages = catalogue({
  en: {
    chat: 'Chat',
    empty: 'Only the people at this table can read this.',
    write: 'Write a message',
    send: 'Send',
    reaction: '{reaction, select, laugh {Laugh} wow {Wow} clap {Applause} think {Hmm} cry {Tears} other {Grr}}',
    about: 'Mute or report {name}',
    people: 'People here',
    mute: 'Mute',
    unmute: 'Unmute',
    'report.message': 'Report message',
    'report.name': 'Report name',
    reported: 'Reported',
  },
});
