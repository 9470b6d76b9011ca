import { catalogue } from '@crumbtrail/ui';

export const storyMessages = catalogue('popcorn/story', {
  en: {
    first: 'The cards are dealt. {who} {me, select, yes {go} other {goes}} first.',
    reshuffled: 'The deck ran out, so the trash was shuffled into a new one.',
    drewInstead: '{who} drew instead of playing.',
    drewInsteadKnown: '{who} drew <b>{card}</b> instead of playing.',
    drew: '{who} drew <b>{card}</b>.',
    drawMissed: 'There was no card left for {whom} to draw.',
    discarded: '{who} discarded <b>{card}</b>.',

    played: '{who} played <b>{card}</b>.',
    attacked: '{who} aimed <b>{card}</b> at {target}.',
    declared: '{who} started fusing <b>{card}</b>.',
    declaredAt: '{who} started fusing <b>{card}</b>, with an eye on {target}.',
    defended: '{who} defended with <b>{card}</b>.',
    vetoed: '{who} vetoed: <b>{card}</b>',
    countered: '{who} countered: <b>{card}</b>',
    stopped: 'The veto stood, and {whose} <b>{card}</b> went to the trash.',
    extinguished: '{who} put out the <b>{attack}</b>.',
    deflected: 'The attack slid on to {target}.',

    put: '{who} put <b>{card}</b> in {me, select, yes {your} other {their}} bucket.',
    filled: '<b>{card}</b> landed in {whose} bucket.',
    topped: '<b>{card}</b> went on {whose} {onto}.',
    trashed: '<b>{card}</b> left {whose} bucket for the trash.',
    stole: '{who} stole a card from {target}.',
    stoleKnown: '{who} stole <b>{card}</b> from {target}.',
    kept: '{who} kept a card{count, plural, =0 {} other { and trashed {others}}}.',
    keptKnown: '{who} kept <b>{card}</b>{count, plural, =0 {} other { and trashed {others}}}.',
    salvaged: '{who} took <b>{card}</b> from the trash.',
    fused: 'Two flavours became <b>{card}</b> in {whose} bucket.',
    stalled: '{who} can only draw next turn.',
    scattered: '{who} dropped <b>{card}</b>.',
    peeked: '{who} peeked at {targets} hand.',
    peekedKnown: '{who} peeked at {targets} hand: <b>{cards}</b>.',
    swapped: '{who} swapped hands with {target}.',
    bounced: '<b>{card}</b> bounced back into {whose} hand.',
    fizzled: '<b>{card}</b> found nothing to affect.',

    'won.points': '{names} won on points!',
    'won.flavours': '{names} won with five different flavours!',
    'won.credits': 'The credits rolled. {names} had the most points!',

    'late.race':
      'Your {card} came <b>{ms, plural, =0 {less than 1 ms} other {# ms}}</b> after {whose} card. You keep it.',
    'late.time':
      'Your {card} came <b>{ms, plural, =0 {less than 1 ms} other {# ms}}</b> after time ran out. You keep it.',
    'late.unmeasured': 'Your {card} came just too late. You keep it.',
    'late.other': 'That came too late: the match had moved on.',
    refused: 'That was not accepted, and nothing changed.',
  },
});
