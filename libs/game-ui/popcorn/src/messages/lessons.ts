import { catalogue } from '@crumbtrail/ui';

export const lessonMessages = catalogue('popcorn/lessons', {
  en: {
    welcome:
      'Welcome to the cinema! Your <b>bucket</b> has five slots. Be first to fill it with <b>8 points</b> or <b>5 different flavours</b>.',
    flavour: 'A turn is one move, then a draw. Tap <b>{truffle}</b>, worth 2 points, and play it.',
    pass: 'Anyone may <b>veto</b> a card before it lands. You could, but one point is not worth it. <b>Pass</b>.',
    again: 'Your turn again. You could draw instead of playing, but you have a plan: play <b>{butter}</b>.',
    counter: 'Vetoed! But each veto has its own <b>counter</b>, and you hold this one. Throw <b>{oh_come_on}</b>.',
    defend: 'An attack! It would clog a slot of yours. Send it to the player on your left with <b>{butter_smear}</b>.',
    fuse: 'Right back at them! Now two flavours can make a <b>fusion</b>, worth more and with a power. Press <b>Fuse</b>, and pick <b>{seat1}</b>.',
    swapped:
      '<b>{truffle_butter}</b> is worth 4 points, and its power swapped your hands. Look at those two vetoes! <b>Fusions</b>, at the top, lists every recipe.',
    veto: 'That fusion would tip your best slot into the trash. Veto it: throw <b>{not_in_this_cinema}</b>.',
    vetoAgain: 'Countered! Now anyone may veto again, as often as the cards last. Throw <b>{hands_off}</b>.',
    points:
      'Stopped, and their move is lost. Now press on: play <b>{truffle}</b>. A plain flavour can carry <b>toppings</b>.',
    finish:
      'You have 6 points, so this one is up to you. <b>Which card wins?</b> If in doubt, the light bulb gives a hint.',
    lastWord: 'Vetoed, with the very card that you gave away! It is now or never: <b>have the last word.</b>',
    farewell: 'Bravo! At a real table you have only a few seconds to react, and the <b>first veto thrown</b> counts.',

    'goal.title': 'Fill your bucket',
    'goal.detail': 'The first to 8 points, or to 5 different flavours, wins.',
    'turn.title': 'One move, then draw',
    'turn.detail': 'Play a card, make a fusion or draw. Whichever you do, you then draw one card.',
    'fusion.title': 'Fuse two flavours',
    'fusion.detail': 'A fusion is worth more, frees a slot, and has a power that hinders your rivals.',
    'attack.title': 'Attack and defend',
    'attack.detail': 'Clog a bucket, spill it or steal a card. A defence puts the fire out, or passes the attack on.',
    'veto.title': 'Veto, counter, veto again',
    'veto.detail': 'Anyone may veto a move, and anyone may counter the veto. Be quick: the first card thrown counts.',
  },
});
