import { play, veto } from '../test/commands';
import { copies, given } from '../test/given';
import { whyNot } from './why-not';

describe('whyNot', () => {
  it.each([
    ['salted', {}, null],
    ['salted', { turn: 1 }, 'not-your-turn'],
    ['salted', { buckets: [copies(5, 'cheese')] }, 'bucket-full'],
    ['drizzle', {}, 'needs-flavour'],
    ['drizzle', { buckets: [['fudge']] }, 'needs-flavour'],
    ['drizzle', { buckets: [['fudge', 'salted']] }, null],
    ['ushers-broom', {}, 'empty-slot'],
    ['backstage-pass', {}, 'not-in-trash'],
    ['backstage-pass', { trash: ['fudge'] }, 'not-in-trash'],
    ['seat-kick', {}, 'rival-bucket-empty'],
    ['seat-kick', { buckets: [[], [], ['salted']] }, null],
    ['sticky-fingers', {}, 'rival-hand-empty'],
    ['hands-off', {}, 'no-window'],
  ])('for %s in the hand, given %j, is %s', (card, position, reason) => {
    expect(whyNot(given({ hands: [[card], [], []], ...position }).view(0), 0, card)).toBe(reason);
  });

  it.each([
    [{ buckets: [['salted', 'cheese', 'chilli']] }, null],
    [{ buckets: [['cheese', 'cheese']] }, 'wrong-recipe'],
    [{ buckets: [['cheese', 'chilli']], trash: copies(2, 'nacho') }, 'not-on-menu'],
    [{ buckets: [['cheese', 'chilli']], turn: 1 }, 'not-your-turn'],
  ])('for a fusion, given %j, is %s', (position, reason) => {
    expect(whyNot(given({ hands: [[], []], ...position }).view(0), 0, 'nacho')).toBe(reason);
  });

  it('follows the top of the stack for reactions', () => {
    const reactions = ['hands-off', 'oh-come-on', 'yes-in-this-one', 'butter-smear', 'butter-extinguisher'];
    const match = given({ hands: [['sticky-fingers'], reactions, ['hands-off']] });
    const reasons = () => reactions.map((card) => whyNot(match.view(1), 1, card));
    match.send(0, play('sticky-fingers', { target: 1 }));
    expect(reasons()).toEqual([null, 'no-veto', 'no-veto', null, 'not-burning']);
    match.send(2, veto());
    expect(reasons()).toEqual(['veto-on-veto', null, 'wrong-counter', 'not-attacked', 'not-attacked']);
  });
});
