import { catalogue } from '@crumbtrail/ui';

export const screenMessages = catalogue('screen', {
  en: {
    title: 'The room’s screen',
    loading: 'Tuning in…',
    reconnecting: 'Reconnecting…',
    missing: 'Nothing to show here',
    'missing.detail':
      'This table has closed or is private, or the link is wrong. Get a new link from “Show on a TV” at the table.',
    crashed: 'Back in a moment',
    'scan.table': 'Scan to play',
    'scan.tournament': 'Scan to enter',
    'scan.localOnly':
      'No other device can reach this site, so there is no code to scan. Start the server with “npm run party” to get one.',
    'scan.hidden': 'To join, ask the host for an invite.',
    'scan.reserved': 'These seats are reserved.',
    'seat.ready': 'Ready',
    'seat.waiting': 'Not ready yet',
    'seat.away': 'Away',
    'seat.unnamed': 'A rival',
    'seats.free':
      '{count, plural, =0 {Waiting for everyone to be ready} one {One seat is free} other {# seats are free}}',
    latecomers: 'Joining next: {names}',
    round: 'Round {round} of {rounds}',
    'round.table': 'Round {round} of {rounds} · Table {number}',
    format: '{game} · {rounds, plural, one {# round} other {# rounds}}',
    startsIn: 'Starts in',
    roundIn: 'Round {round} in',
    nightIn: 'Night {night} in',
    held: 'The organiser is holding round {round}',
    entrants: '{count, plural, =0 {Be the first to enter} one {# player has entered} other {# players have entered}}',
    checkIn: 'Check in on your phone',
    'checkIn.done': 'Checked in',
    'checkIn.missing': 'Not checked in yet',
    table: 'Table {number}',
    standings: 'Standings',
    'standings.season': 'The season so far',
    'standings.final': 'Final standings',
    points: '{points, number, ::.#} pts',
    winner: '{count, plural, =0 {Nobody wins} one {{names} wins!} other {{names} share the win!}}',
    winners: '{count} players share the win!',
    cancelled: 'Cancelled',
    'cancelled.detail':
      '{by, select, few {Too few players came.} organiser {The organiser has called it off.} moderator {A moderator has called it off.} other {This league has been called off.}}',
    page: '{page}/{pages}',
  },
});
