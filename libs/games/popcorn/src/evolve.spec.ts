import { fuse } from '../test/commands';
import { given } from '../test/given';
import { evolve } from './evolve';

describe('evolve', () => {
  it("ignores an event that is not the game's own", () => {
    const { state } = given({ hands: [['salted'], []] });
    expect(evolve(state, { type: 'PromptRenewed', prompt: '1' })).toBe(state);
  });

  it('keeps the number and time of a logged event out of the state', () => {
    const match = given({ hands: [[], []], buckets: [['cheese', 'chilli']] });
    const before = match.state;
    const logged = match.send(0, fuse('nacho', [0, 1], 1)).map((event, seq) => ({ ...event, seq, at: 1000 }));
    expect(logged.reduce(evolve, before)).toEqual(match.state);
  });
});
