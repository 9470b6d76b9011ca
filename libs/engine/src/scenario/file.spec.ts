import { parseScenario, ScenarioError } from './file';

const least = { game: 'countdown', seats: 2, steps: [] };

describe('a scenario file', () => {
  it('needs no title, no house set and no luck', () => {
    expect(parseScenario(least)).toEqual({ ...least, title: '', houseSet: 1, picks: [], shuffles: new Map() });
  });

  it('lists the shuffles of any pile, the picks and three kinds of step', () => {
    const steps = [{ seat: 0, command: { type: 'take' }, refused: true }, { expire: true }, { expect: { left: 1 } }];
    const chance = { deck: [['a'], []], invites: [[1, 0]], picks: [0, 'a'] };
    expect(parseScenario({ ...least, title: 'All of it', houseSet: 2, chance, steps })).toEqual({
      ...least,
      title: 'All of it',
      houseSet: 2,
      steps,
      picks: [0, 'a'],
      shuffles: new Map([
        ['deck', [['a'], []]],
        ['invites', [[1, 0]]],
      ]),
    });
  });

  it.each([null, 'draw', 7])('may hold the command %j, which is for the game to refuse', (command) => {
    expect(parseScenario({ ...least, steps: [{ seat: 0, command }] }).steps).toEqual([{ seat: 0, command }]);
  });

  it.each([
    [null, 'the file is not a JSON object'],
    [[], 'the file is not a JSON object'],
    [{ seats: 2, steps: [] }, '"game" is missing or of the wrong type'],
    [{ ...least, seats: 2.5 }, '"seats" is missing'],
    [{ ...least, houseSet: 'second' }, '"houseSet" is missing or of the wrong type'],
    [{ ...least, steps: {} }, '"steps" is missing'],
    [{ ...least, chance: { deck: ['a'] } }, '"chance.deck.0" is missing'],
    [{ ...least, chance: { picks: [0, null] } }, '"chance.picks.1" is missing'],
    [{ ...least, steps: [{ expire: true }, { expire: false }] }, 'step 2 is not exactly one of'],
    [{ ...least, steps: [{ command: { type: 'take' } }] }, 'step 1 is not exactly one of'],
    [{ ...least, steps: [{ seat: 0 }] }, 'step 1 is not exactly one of'],
    [{ ...least, steps: [{ seat: 0, command: {}, refused: 'yes' }] }, 'step 1 is not exactly one of'],
    [{ ...least, steps: [{ seat: 0, command: {}, expect: {} }] }, 'step 1 is not exactly one of'],
    [{ ...least, steps: [{ expect: [] }] }, 'step 1 is not exactly one of'],
  ])('%j is an error: %s', (input, message) => {
    expect(() => parseScenario(input)).toThrow(ScenarioError);
    expect(() => parseScenario(input)).toThrow(message);
  });
});
