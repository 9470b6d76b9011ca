import { PeriodicTask } from './periodic-task';
import { logError } from './log';

jest.mock('./log');

const INTERVAL_MS = 1000;

describe('PeriodicTask', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());
  const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
  const slowWork = () => jest.fn(() => new Promise((resolve) => setTimeout(resolve, 100)));

  it('waits for a first runNow, and then rests for its interval between runs', async () => {
    const work = slowWork();
    const chore = new PeriodicTask(INTERVAL_MS, work);
    await pass(5 * INTERVAL_MS);
    expect(work).not.toHaveBeenCalled();
    chore.runNow();
    await pass(INTERVAL_MS + 99);
    expect(work).toHaveBeenCalledTimes(1);
    await pass(1);
    expect(work).toHaveBeenCalledTimes(2);
  });

  it('answers any number of calls during a run with one more run, straight after it', async () => {
    const work = slowWork();
    const chore = new PeriodicTask(INTERVAL_MS, work);
    for (let count = 0; count < 3; count++) {
      chore.runNow();
      await pass(10);
    }
    expect(work).toHaveBeenCalledTimes(1);
    await pass(INTERVAL_MS / 2);
    expect(work).toHaveBeenCalledTimes(2);
  });

  it('off duty, runs on request and at every tenth interval, until it is on duty again', async () => {
    const [work, duty] = [jest.fn(async () => undefined), { isOnDuty: false }];
    new PeriodicTask(INTERVAL_MS, work, duty).runNow();
    await pass(10 * INTERVAL_MS - 1);
    expect(work).toHaveBeenCalledTimes(1);
    await pass(2 * INTERVAL_MS);
    expect(work).toHaveBeenCalledTimes(2);
    duty.isOnDuty = true;
    await pass(1);
    expect(work).toHaveBeenCalledTimes(3);
  });

  it('never runs inside itself', async () => {
    const work = slowWork().mockImplementationOnce(() => {
      chore.runNow();
      return slowWork()();
    });
    const chore = new PeriodicTask(INTERVAL_MS, work);
    chore.runNow();
    await pass(99);
    expect(work).toHaveBeenCalledTimes(1);
  });

  it('logs a failure and carries on', async () => {
    const fault = new Error('Out of reach');
    const work = slowWork().mockRejectedValueOnce(fault);
    new PeriodicTask(INTERVAL_MS, work).runNow();
    await pass(INTERVAL_MS);
    expect(logError).toHaveBeenCalledWith(fault);
    expect(work).toHaveBeenCalledTimes(2);
  });

  it('stops once its run is over, and for good', async () => {
    const [work, stopped] = [slowWork(), jest.fn()];
    const chore = new PeriodicTask(INTERVAL_MS, work);
    chore.runNow();
    void chore.stop().then(stopped);
    await pass(99);
    expect(stopped).not.toHaveBeenCalled();
    await pass(1);
    expect(stopped).toHaveBeenCalled();
    chore.runNow();
    await pass(5 * INTERVAL_MS);
    expect(work).toHaveBeenCalledTimes(1);
  });
});
