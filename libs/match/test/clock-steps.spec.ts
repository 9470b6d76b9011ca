import { WallClock } from '../src';
import { dealMatch, DRAW, elapse, openWindow, useFakeTime } from './bench';

useFakeTime();

const HOUR = 3_600_000;
const windowMs = 4000;

const step = (ms) => jest.setSystemTime(Date.now() + ms);
const STEPS = [
  ['back an hour', -HOUR],
  ['forward 25 hours', 25 * HOUR],
];

describe.each(STEPS)('when the wall clock steps %s', (_, stepMs) => {
  it('an open window starts afresh with a true deadline, and closes on time', async () => {
    const { host, match, causes } = await openWindow({ windowMs });
    host.startSweeping();
    await elapse(1100);
    step(stepMs);
    await elapse(500);
    expect(causes()).toEqual(['start', 'command', 'renewal']);
    expect(match.log.prompt.deadline - Date.now()).toBe(windowMs - 100);
    await elapse(windowMs);
    expect(causes()).toHaveLength(3);
    await elapse(200);
    expect(causes()).toEqual(['start', 'command', 'renewal', 'expiry']);
  });

  it('the log’s times never go back', async () => {
    const { send, store } = await dealMatch();
    step(stepMs);
    await send(0, DRAW);
    expect(store.commits[1].at).toBeGreaterThanOrEqual(store.commits[0].at);
  });

  it('a node that starts afterwards renews a window within its time, and moves the bots', async () => {
    const [timed, withBots] = [await openWindow({ windowMs }), await dealMatch({ botMs: 500 }, ['easy', 'easy'])];
    await withBots.send(0, DRAW);
    for (const { match } of [timed, withBots]) await match.stop();
    step(stepMs);
    for (const { addNode } of [timed, withBots]) addNode('second').startSweeping();
    await elapse(windowMs + 1600);
    expect(timed.causes()[2]).toBe('renewal');
    expect(withBots.store.commits[2]).toMatchObject({ node: 'second', cause: { by: 'bot' } });
  });

  it('a stored time keeps its true age, from before the step or after', async () => {
    const clock = new WallClock();
    const before = Date.now();
    await elapse(5000);
    step(stepMs);
    const after = Date.now();
    await elapse(7000);
    expect([clock.since(before), clock.since(after)]).toEqual([12_000, 7000]);
  });
});

it('a step forward abandons no untimed match, and a day without a move still does', async () => {
  const { host, eventsOf } = await dealMatch();
  host.startSweeping();
  await elapse(1000);
  step(25 * HOUR);
  await elapse(5000);
  expect(eventsOf('MatchAbandoned')).toEqual([]);

  const monotonic = performance.now.bind(performance);
  jest.spyOn(performance, 'now').mockImplementation(() => monotonic() + 24 * HOUR);
  step(24 * HOUR);
  await elapse(1000);
  expect(eventsOf('MatchAbandoned')).toHaveLength(1);
});

it('a time that is still to come has no age, and one that was stepped over ages from the step', async () => {
  const [clock, time] = [new WallClock(), Date.now() + HOUR];
  await elapse(5000);
  expect(clock.since(time)).toBe(0);
  step(2 * HOUR);
  await elapse(7000);
  expect(clock.since(time)).toBe(7000);
});
