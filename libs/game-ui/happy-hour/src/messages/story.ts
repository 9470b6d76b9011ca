import { catalogue } from '@crumbtrail/ui';

export const storyMessages = catalogue('happy-hour/story', {
  en: {
    reshuffled: 'The invitations were shuffled.',
    withdrawn: 'The dead get no invitation, so the one for {whom} was torn up.',
    inviterDrawn: 'The guest is dead, so the next invitation chose {whom} to invite.',
    invited: '{who} invited {target}.',
    said: '{who}: “{words}”',
    served: '{who} served <b>{cards}</b>.',
    servedNothing: '{who} had no dish to serve.',
    discarded: '{who} discarded {cards}.',
    drew: '{who} drew {cards}.',

    bora: '{who} said <b>Bora</b>: let’s go.',
    added: '{who} ordered more: <b>{cards}</b>.',
    salad: '{who} stuck to <b>{card}</b>, and skipped the food.',
    water: '{who} stuck to <b>{card}</b>, and skipped the drink.',
    friend: '{who} brought {target} along.',
    everyone: '<b>{card}</b> brought in everyone else.',
    voided: 'Nobody can resist <b>{card}</b>: {whose} salad no longer counts.',

    remedies: '{who} took <b>{cards}</b>.',
    paid: '{who} got <b>{points, plural, =0 {no points} one {# point} other {# points}}</b>{bonus, plural, =0 {} other { with the full-meal bonus}}{hurt, select, yes {, and damage: {organs}} other {, and no damage}}.',
    diverted: 'Damage meant for a lost organ flowed to the star: {count}.',
    organLost: '{who} lost {me, select, yes {your} other {their}} <b>{organ}</b>.',
    'died.star': '<b>{who} died</b>: nobody survives losing the star.',
    'died.organs': '<b>{who} died</b>: three organs are too many to lose.',
    lastRound: '<b>Last round!</b> The invitations that are left are played out, and then it ends.',

    'ended.bar-closed': 'The deck ran out, and the bar closed.',
    'ended.last-round': 'No invitation was left.',
    'ended.no-company': 'Nobody was left to dine with.',
    won: '{count, plural, =0 {Nobody won.} other {{names} won!}}',

    late: 'That came too late: the match had moved on.',
    refused: 'That was not accepted, and nothing changed.',

    'news.remedies': '<b>{who} took {cards}.</b> {does}',
    'news.pills': '<b>{names} took pills.</b> Each buys a remedy.',
    'news.diverted': '<b>{names} took damage to the star:</b> a lost organ passes on whatever would have hurt it.',
    'news.organ':
      '<b>{who} lost {me, select, yes {your} other {their}} {organs}!</b> From now on, its damage goes to the star.',
    'news.organs': '<b>{names} each lost an organ!</b> From now on, its damage goes to the star.',
    'news.died':
      '<b>{names} died!</b> {of, select, star {Losing the star is fatal} other {Losing three organs is fatal}}, and the dead cannot win.',
    'news.lastRound': '<b>Last round!</b> After a death, the invitations are not shuffled again.',
    'news.closing':
      '<b>Last orders!</b> The bar closes when the deck runs out: {count, plural, one {# card} other {# cards}} left.',
    'news.voided': '<b>Nobody resists {card}!</b> Salads no longer count in this meal.',
  },
});
