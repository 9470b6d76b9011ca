import { catalogue } from '@crumbtrail/ui';

export const commandMessages = catalogue('popcorn/commands', {
  en: {
    draw: '<b>Draw</b> a card',
    pass: '<b>Pass</b> on {whose} {other}',
    veto: 'Veto {whose} {other} with <b>{card}</b>',
    counter: 'Counter {whose} {other} with <b>{card}</b>',
    defend: 'Fend off {whose} {other} with <b>{card}</b>',
    keep: 'Keep <b>{card}</b>',
    discard: 'Discard <b>{card}</b>',
    play: 'Play <b>{card}</b>',
    playAt: 'Play <b>{card}</b> on <b>{target}</b>',
    playOn: 'Play <b>{card}</b> on <b>{other}</b>',
    take: 'Play <b>{card}</b>, and take <b>{other}</b>',
    fuse: 'Fuse {others} into <b>{card}</b>',
    fuseAt: 'Fuse {others} into <b>{card}</b>, and pick <b>{target}</b>',
    slot: '{card} (slot\u00a0{number})',
  },
});
