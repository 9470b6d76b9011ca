import { ScenarioError } from './file';
import { scriptedChance } from './scripted-chance';

const scripted = ({ picks = [], ...piles }) => scriptedChance({ picks, shuffles: new Map(Object.entries(piles)) });

describe('scripted shuffles', () => {
  it('put the listed items on top, and the rest in ascending order', () => {
    expect(scripted({ deck: [['c', 'a']] }).shuffle('deck', ['d', 'a', 'b', 'c', 'a'])).toEqual([...'caabd']);
    expect(scripted({}).shuffle('invites', [10, 9, 1])).toEqual([1, 9, 10]);
  });

  it('take one list each, counting each pile apart', () => {
    const chance = scripted({ deck: [[2], [1]], invites: [[1]] });
    const tops = ['deck', 'invites', 'deck', 'deck'].map((pile) => chance.shuffle(pile, [0, 1, 2])[0]);
    expect(tops).toEqual([2, 1, 1, 0]);
  });

  it('use no list for a shuffle of nothing', () => {
    const chance = scripted({ deck: [['b']] });
    expect([chance.shuffle('deck', []), chance.shuffle('deck', ['a', 'b'])]).toEqual([[], ['b', 'a']]);
  });

  it.each([[['z']], [['a', 'a']]])('refuse the list %j, which is not on offer', (list) => {
    const shuffle = () => scripted({ deck: [list] }).shuffle('deck', ['a', 'b']);
    expect(shuffle).toThrow(ScenarioError);
    expect(shuffle).toThrow(`shuffle 1 of "deck" lists "${list[0]}", which is not on offer`);
  });
});

describe('scripted picks', () => {
  it('come in turn, even with one item on offer, and then fall on the smallest', () => {
    const chance = scripted({ picks: ['only', 2] });
    expect([chance.pick(['only']), chance.pick([1, 2]), chance.pick([10, 9])]).toEqual(['only', 2, 9]);
  });

  it('refuse an item that is not on offer, and a seat spelt as text', () => {
    expect(() => scripted({ picks: [2] }).pick([0, 1])).toThrow('pick 1 lists 2, which is not on offer');
    expect(() => scripted({ picks: ['1'] }).pick([0, 1])).toThrow(ScenarioError);
  });
});
