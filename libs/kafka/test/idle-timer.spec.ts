import RequestQueue from 'kafkajs/src/network/requestQueue';
import { patchIdleTimer } from '../src/idle-timer';

jest.useFakeTimers();

function answeredQueue() {
  const queue = new RequestQueue({ maxInFlightRequests: null, logger: { debug: jest.fn() } });
  const ask = (correlationId) => {
    const sendRequest = jest.fn();
    queue.push({ entry: { correlationId, resolve: jest.fn() }, expectResponse: true, sendRequest });
    return sendRequest;
  };
  ask(1);
  queue.fulfillRequest({ correlationId: 1 });
  return { queue, ask };
}

it('leaves an idle connection no timer, and still sends a request that a broker’s throttle held back', () => {
  // If this fails, kafkajs has been mended and ours can go.
  const unmended = answeredQueue().queue;
  expect(jest.getTimerCount()).toBe(1);
  unmended.destroy();

  patchIdleTimer();
  const { queue, ask } = answeredQueue();
  expect(jest.getTimerCount()).toBe(0);
  queue.maybeThrottle(200);
  const sent = ask(2);
  expect(sent).not.toHaveBeenCalled();
  jest.advanceTimersByTime(200);
  expect(sent).toHaveBeenCalled();
  expect(jest.getTimerCount()).toBe(0);
});
