import { draw, pass, play } from '../test/commands';
import { copies, given, restOfTurn } from '../test/given';

describe('when time runs out', () => {
  it('P31: move 1 becomes a draw', () => {
    const position = { hands: [['truffle'], []] };
    expect(given(position).expire()).toEqual(given(position).send(0, draw));
  });

  it('P31: a window closes on those who have not answered', () => {
    const match = given({ hands: [['salted'], [], ['hands-off']] });
    match.send(0, play('salted'));
    match.send(1, pass);
    expect(match.expire()).toEqual([{ type: 'BucketFilled', seat: 0, card: 'salted' }, ...restOfTurn()]);
  });

  it('P31: a keep takes the first card in order of id', () => {
    const match = given({ hands: [['dig-the-popper'], []], deck: ['truffle', 'butter', 'salted', 'cheese'] });
    match.resolve(0, play('dig-the-popper'));
    expect(match.expire()[0]).toEqual({ type: 'CardKept', seat: 0, card: 'butter', trashed: ['salted', 'truffle'] });
  });

  it('P31: a hand over the limit gets its own prompt, and then loses its first cards in order of id, down to 7', () => {
    const match = given({ hands: [[...copies(5, 'salted'), 'truffle', 'cheese'], []], deck: ['truffle', 'butter'] });
    expect(match.expire().at(-1)).toEqual({ type: 'DiscardAsked', seat: 0 });
    expect(match.expire()).toEqual([
      { type: 'CardDiscarded', seat: 0, card: 'butter' },
      { type: 'CardDiscarded', seat: 0, card: 'cheese' },
      { type: 'TurnEnded', seat: 0 },
      { type: 'TurnStarted', seat: 1 },
    ]);
  });
});
