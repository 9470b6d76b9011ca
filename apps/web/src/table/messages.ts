import { catalogue } from '@crumbtrail/ui';

export const lobbyMessages = catalogue({
  en: {
    title: 'A table for {game}',
    waiting: '{count, plural, one {One seat is} other {# seats are}} free. The match starts when every seat is taken.',
    clock: '{move, select, none {No time limit} other {{move} s for each choice}}',
    'clock.withWindows':
      '{move, select, none {No limit on a move} other {{move} s for a move}} · {window, select, none {no limit on reacting} other {{window} s to react}}{sealed, select, yes { · sealed windows} other {}}',
    seats: 'Seats',
    free: 'Free seat',
    role: '{role, select, youHost {You, the host} you {You} host {Host} easy {Easy bot} normal {Normal bot} hard {Hard bot} other {Ready}}',
    'add.easy': '+ Easy bot',
    'add.normal': '+ Normal bot',
    remove: 'Remove',
    'remove.label': 'Remove {name}',
    leave: 'Leave',
    sit: 'Take a seat',
    invited: 'You are invited',
    fill: 'Fill with bots and start',
    learn: 'Learn the game while you wait',

    invite: 'Invite friends',
    'invite.link': 'Invite link',
    'invite.copy': 'Copy',
    'invite.copied': 'Copied',
    'invite.copyByHand': 'This browser would not copy it. The link is selected, so copy it by hand.',
    'invite.scan': 'Or point a phone’s camera here',
    'invite.localOnly':
      '<b>Only this machine can reach this server</b>, so the link works in another browser here and nowhere else. To play with others in the room, start it with <b>npm run party</b>.',
  },
});
