import { defend, fuse, play, veto } from '../test/commands';
import { copies, given } from '../test/given';
import { ifItStands } from './lookahead';
import { summary } from './summary';

function foreseen(match, viewer = 'spectator') {
  const { state, ...rest } = ifItStands(match.view(viewer));
  return { buckets: summary(state).buckets, ...rest };
}

describe('ifItStands', () => {
  it.each([0, 1, 'spectator'])('tells viewer %s the buckets that a move leads to', (viewer) => {
    const match = given({ hands: [['salted'], ['cheese']], buckets: [['cheese', 'chilli'], ['truffle']] });
    match.send(0, fuse('nacho', [0, 1], 1));
    expect(foreseen(match, viewer)).toEqual({ buckets: [['nacho'], []], winner: undefined, fizzles: false });
  });

  it('names the winner, and looks past a pending veto', () => {
    const match = given({ hands: [['salted'], ['hands-off']], buckets: [['truffle-cheese', 'nacho']] });
    match.send(0, play('salted'));
    expect(foreseen(match).winner).toBe(0);
    match.send(1, veto());
    expect(foreseen(match).winner).toBe(0);
  });

  it('names no winner when only the credits would end the match', () => {
    const match = given({ hands: [['salted'], []], turnsDone: 59 });
    match.send(0, play('salted'));
    expect(foreseen(match)).toEqual({ buckets: [['salted'], []], winner: undefined, fizzles: false });
  });

  it('follows a pending defence to where the attack lands', () => {
    const match = given({ hands: [['burnt-popcorn'], ['butter-smear'], []] });
    match.send(0, play('burnt-popcorn', { target: 1 }));
    match.send(1, defend('butter-smear'));
    expect(foreseen(match).buckets).toEqual([[], [], ['burnt-popcorn']]);
  });

  it('says when an attack would have no effect', () => {
    const match = given({ hands: [['burnt-popcorn'], ['butter-smear']], buckets: [copies(5, 'salted')] });
    match.send(0, play('burnt-popcorn', { target: 1 }));
    match.resolve(1, defend('butter-smear'));
    expect(foreseen(match)).toEqual({ buckets: [copies(5, 'salted'), []], winner: undefined, fizzles: true });
  });

  it('stops at the question that a dig asks', () => {
    const match = given({ hands: [['dig-the-popper'], []] });
    match.send(0, play('dig-the-popper'));
    expect(ifItStands(match.view(1)).state.question).toBe('keep');
  });
});
