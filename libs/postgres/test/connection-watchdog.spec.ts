import { EventEmitter } from 'node:events';
import { ConnectionWatchdog } from '../src/connection-watchdog';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** `ask(ms)` sends a query, on a connection of its own, that is answered after that long. */
function watched() {
  const onOutage = jest.fn();
  const watchdog = new ConnectionWatchdog(onOutage);
  const ask = (ms) => {
    const client = Object.assign(new EventEmitter(), { query: () => new Promise((done) => setTimeout(done, ms)) });
    watchdog.watch(client);
    return client.query('select');
  };
  return { onOutage, ask };
}

it('reports a silence of over a second as an outage, before anyone acts on the answer that ends it', async () => {
  const { onOutage, ask } = watched();
  const reportsSeen = ask(1100).then(() => onOutage.mock.calls.length);
  await jest.advanceTimersByTimeAsync(1100);
  expect(await reportsSeen).toBe(1);
});

it('reports it when a new connection ends it, and the old one stays dead', async () => {
  const { onOutage, ask } = watched();
  ask(60_000);
  ask(10);
  await jest.advanceTimersByTimeAsync(2000);
  ask(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(onOutage).toHaveBeenCalledTimes(1);
});

it('takes neither one slow query among quick ones, nor a time with no query, for a silence', async () => {
  const { onOutage, ask } = watched();
  ask(3000);
  for (const waitMs of [500, 500, 500, 500, 500, 5000, 500]) {
    ask(1);
    await jest.advanceTimersByTimeAsync(waitMs);
  }
  expect(onOutage).not.toHaveBeenCalled();
});
