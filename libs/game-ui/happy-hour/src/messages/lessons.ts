import { catalogue } from '@crumbtrail/ui';

export const lessonMessages = catalogue('happy-hour/lessons', {
  en: {
    welcome:
      'Welcome to the bar! Every dish gives <b>points</b> and hurts your <b>organs</b>. Whoever has the most points wins, if they are still alive.',
    serve:
      'You invite first, and you both eat all that you serve. Tap <b>{feijoada}</b> and <b>{caipirinha}</b>, then serve them.',
    bill: 'Your guest ordered more, and you eat that too! The stripes on your board show the damage. You can bear it, so <b>take nothing</b>.',
    organs:
      '13 points each! But an organ at <b>10</b> is lost. Lose <b>three organs</b>, or just the <b>star</b>, and you are dead. Now your guest invites.',
    salad:
      '{seat2} has dragged you along, and this meal would cost you your stomach. Refuse the food: answer with your <b>{salad}</b>.',
    water:
      'A salad does not refuse the drink. <b>{water}</b> does, and you may play it as late as the bill. Take it now.',
    lost: 'No points, but no harm. {seat1} ate it all and <b>lost the stomach</b>. From now on, its damage goes to their <b>star</b>.',
    plot: '{seat1} leads, but has no pills left, and <b>the dead cannot win</b>. This meal would finish them, unless they hide behind a salad…',
    bacon:
      'Nobody can resist <b>{bacon}</b>: it beats any salad. Tap it, then <b>{friend}</b>, pick <b>{seat1}</b>, and answer.',
    remedy:
      'Now save yourself. A remedy costs one of your three pills. <b>Which one shields your stomach</b> and keeps your points?',
    farewell:
      'Cheers! {seat2} took {vomitol}, which cancels the points too. After a death, the bar closes when the invitations run out.',

    'invite.title': 'Invite a colleague',
    'invite.detail': 'Lay the table from your hand. Your guest may order more, and you both eat all of it.',
    'eat.title': 'Points hurt',
    'eat.detail': 'Each dish gives points and damages organs. An organ at 10 is lost.',
    'answer.title': 'Dodge, or share it round',
    'answer.detail': 'A salad refuses the food, and water the drink. A friend card brings a colleague to the meal.',
    'bill.title': 'Settle the bill',
    'bill.detail': 'Choose remedies in secret, and mind their side effects. You have three pills for the whole match.',
    'win.title': 'Outlive the rest',
    'win.detail': 'Lose the star or three organs, and you die. The living colleague with the most points wins.',
  },
});
