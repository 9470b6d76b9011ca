import { dealMatch, DRAW, elapse, openWindow, PLAY, useFakeTime, VETO } from './bench';

useFakeTime();
afterEach(() => jest.restoreAllMocks());

const botCommands = ({ commits }) => commits.map(({ cause }) => cause).filter(({ by }) => by === 'bot');

it.each([
  [0, 600],
  [0.999999, 1399],
])('pauses about botMs (at a roll of %d, for %i ms)', async (roll, pauseMs) => {
  jest.spyOn(Math, 'random').mockReturnValue(roll);
  const { send, store } = await dealMatch({ botMs: 1000 }, ['normal', 'normal']);
  await send(0, DRAW);
  await elapse(pauseMs - 1);
  expect(botCommands(store)).toEqual([]);
  await elapse(2);
  expect(botCommands(store)).toMatchObject([{ seat: 1 }]);
});

it('answers within half of a short clock, whatever botMs says', async () => {
  const { send, store } = await dealMatch({ botMs: 5000, moveMs: 100 }, ['easy', 'easy']);
  await send(0, DRAW);
  await elapse(51);
  expect(botCommands(store)).toMatchObject([{ seat: 1 }]);
});

it('stays silent in a sealed window where it would have passed', async () => {
  const outcomes = new Set();
  for (let roll = 0; roll < 1; roll += 0.05) {
    jest.spyOn(Math, 'random').mockReturnValue(roll);
    const { store, faults, host } = await openWindow({ windowMs: 4000, sealed: true }, ['easy']);
    await elapse(4000);
    await host.stop();
    outcomes.add(
      botCommands(store)
        .map(({ command }) => command.type)
        .join(),
    );
    expect(faults).toEqual([]);
  }
  expect(outcomes).toEqual(new Set(['', 'veto']));
});

it('moves once the store is back, though no clock runs', async () => {
  const { send, store, host } = await dealMatch({ botMs: 1000 }, ['easy', 'easy']);
  host.startSweeping();
  await send(0, DRAW);
  store.isDown = true;
  await elapse(10_000);
  store.isDown = false;
  await elapse(2000);
  expect(botCommands(store)[0]).toMatchObject({ seat: 1 });
});

it('is woken by another node when its own has gone', async () => {
  const { send, store, host, addNode } = await dealMatch({ botMs: 1000 }, ['easy', 'easy']);
  await send(0, DRAW);
  await host.stop();
  addNode('second').startSweeping();
  await elapse(5000);
  expect(store.commits[2]).toMatchObject({ node: 'second', cause: { by: 'bot', seat: 1 } });
});

describe('a hard bot', () => {
  /** Seat 0 has drawn, so it is the turn of the bot in seat 1. Left to itself, that bot plays a card. */
  async function askHardBot(choose) {
    jest.spyOn(Math, 'random').mockReturnValue(0.5);
    const bench = await dealMatch({ botMs: 1000 }, ['hard', 'hard'], { botSearch: { choose } });
    await bench.send(0, DRAW);
    return bench;
  }

  it('plays what its search finds, and no sooner for having found it', async () => {
    const choose = jest.fn(async () => DRAW);
    const { store } = await askHardBot(choose);
    await elapse(999);
    expect(choose).toHaveBeenCalledWith(expect.objectContaining({ game: 'popcorn', seat: 1 }), 1000);
    expect(botCommands(store)).toEqual([]);
    await elapse(2);
    expect(botCommands(store)).toMatchObject([{ seat: 1, command: DRAW }]);
  });

  it.each([
    ['finds nothing', async () => null],
    ['never ends', () => new Promise(() => {})],
    ['gives a command that is refused', async () => VETO],
  ])('plays as a normal one, on time, when its search %s', async (_, choose) => {
    const { store, faults } = await askHardBot(choose);
    await elapse(1001);
    expect(botCommands(store)).toMatchObject([{ seat: 1, command: PLAY }]);
    expect(faults).toEqual([]);
  });

  it('holds up nobody while it searches', async () => {
    const choose = jest.fn(() => new Promise(() => {}));
    const { send } = await openWindow({ botMs: 1000 }, ['hard'], { botSearch: { choose } });
    expect(choose).toHaveBeenCalledTimes(1);
    expect(await send(1, VETO)).toMatchObject({ outcome: 'accepted' });
  });
});
