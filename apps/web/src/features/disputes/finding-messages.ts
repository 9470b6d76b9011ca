import { catalogue } from '@crumbtrail/ui';

const MARGIN = '{ms, plural, =0 {less than 1 ms} other {# ms}}';

export const findingMessages = catalogue('finding', {
  en: {
    'lost-race': `{who} <b>lost the race by ${MARGIN}</b>: {me, select, yes {your} other {their}} “{thing}” reached the server after {targets} “{rivalThing}”, so it was refused and stayed in hand.`,
    'lost-race.unmeasured':
      '{who} <b>lost the race</b>: {targets} “{rivalThing}” was stored before {me, select, yes {your} other {their}} “{thing}”. Two servers received them, so no margin can be given.',
    'too-late': `{who} <b>came ${MARGIN} too late</b>: the time for an answer had ended when {me, select, yes {your} other {their}} “{thing}” reached the server.`,
    'too-late.unmeasured':
      '{who} <b>came too late</b>: the time for an answer had ended when {me, select, yes {your} other {their}} “{thing}” reached the server. Another server ended it, so no margin can be given.',
    'out-of-order': `<b>The server was at fault</b>: {whose} “{thing}” arrived in time by ${MARGIN}, but was committed second and refused.`,
    'out-of-order.unmeasured':
      '<b>The server was at fault</b>: by the servers’ own clocks {whose} “{thing}” arrived in time, but it was committed second and refused. Two servers were involved, so no margin can be given.',
    'chance.taken': '{who} threw it in a later window.',
    'chance.missed': 'A later window would have taken it, and {whom} did not throw it.',
    illegal: '{who} tried “{thing}”, which <b>rule {rule} does not allow</b>: “{why}”',
    'illegal.sealed': '{who} tried “{thing}”, which <b>a sealed window does not take</b>.',
    'illegal.paused': '{who} tried “{thing}” <b>while the match was paused</b>.',
    'illegal.left': '{who} tried “{thing}” <b>after leaving the match</b>.',
    'illegal.other': '{who} tried “{thing}”, which <b>rule {rule} does not allow</b>.',
    misaddressed: '{who} sent “{thing}” <b>in answer to a question that had not been asked</b>.',
    accepted: '{who} sent “{thing}”, and it was accepted.',
    'no-attempt': '<b>No attempt was stored</b>: {whom} could have acted, but nothing reached the server.',
    'no-attempt.passed': '<b>No attempt was stored</b>: {whom} could have reacted, and passed.',
    'no-attempt.unable': '<b>No attempt was stored</b>, and {whom} had nothing legal to send.',
    offline: '{who} had no connection for {seconds, number, ::.#} s of it.',
    'slow-commit': '<b>The server was at fault</b>: it took {ms, number} ms to store a move.',
    'slow-commit.decisive': 'That came out of {whose} time, and was more than the margin.',
    restart: '<b>The server was at fault</b>: it restarted in the middle of this.',
    outage: '<b>The server was at fault</b>: it was interrupted in the middle of this.',
    renewed: 'The question was then asked again, with its full time.',

    'label.lost-race': 'Lost a race',
    'label.too-late': 'Too late',
    'label.out-of-order': 'Our fault: out of order',
    'label.illegal': 'Against the rules',
    'label.misaddressed': 'Wrong question',
    'label.accepted': 'Was accepted',
    'label.no-attempt': 'No attempt stored',
    'label.slow-commit': 'Our fault: slow commit',
    'label.restart': 'Our fault: restart',
    'label.outage': 'Our fault: outage',
    'outcome.same': '<b>It changed nothing</b>: the move ended just as that card would have had it.',
    'outcome.changed':
      '<b>It may have mattered</b>: had that card come first and gone unanswered, the move would have ended otherwise.',
  },
});
