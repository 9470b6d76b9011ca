import { dealMatch, DRAW, openWindow, PASS, elapse, PLAY, useFakeTime, VETO } from './bench';

useFakeTime();

describe('a deadline', () => {
  it('ends a move with no allowance', async () => {
    const { causes } = await dealMatch({ moveMs: 5000, windowMs: 4000 });
    await elapse(5000);
    expect(causes()).toEqual(['start']);
    await elapse(2);
    expect(causes()).toEqual(['start', 'expiry']);
  });

  describe.each([
    [50, 5],
    [1000, 100],
    [60_000, 250],
  ])('of a window of %i ms', (windowMs, allowanceMs) => {
    it(`still takes a veto ${allowanceMs} ms later`, async () => {
      const { send } = await openWindow({ windowMs });
      await elapse(windowMs + allowanceMs);
      expect((await send(1, VETO)).outcome).toBe('accepted');
    });

    it('closes it just after that', async () => {
      const { send, window, store } = await openWindow({ windowMs });
      await elapse(windowMs + allowanceMs + 2);
      const closedAt = store.commits[2].at;
      await elapse(30);
      const lateByMs = Date.now() - closedAt;
      expect(await send(1, VETO, { prompt: window.id })).toEqual({ outcome: 'stale', beatenBy: null, lateByMs });
    });
  });

  it('does not move when a seat passes, and starts afresh after a reaction', async () => {
    const { send, match, window, causes } = await openWindow({ windowMs: 4000 });
    await elapse(3000);
    await send(1, PASS);
    expect(match.log.prompt).toEqual(window);
    await send(2, VETO);
    expect(match.log.prompt.deadline).toBe(window.deadline + 3000);
    await elapse(4000);
    expect(causes()).not.toContain('expiry');
  });

  it('is quick for low stakes, with an allowance to match, and full after a veto', async () => {
    const { send, match, window } = await openWindow({ windowMs: 4000, quickMs: 2000 });
    expect([window.deadline, match.log.openPrompt.closesAt]).toEqual([Date.now() + 2000, Date.now() + 2200]);
    await send(1, VETO);
    expect(match.log.prompt.deadline).toBe(Date.now() + 4000);
  });

  it('leaves a bot its chance in a quick window', async () => {
    const { causes } = await openWindow({ windowMs: 4000, quickMs: 200, botMs: 2000 }, ['normal']);
    await elapse(101);
    expect(causes().slice(0, 3)).toEqual(['start', 'command', 'command']);
  });

  it('never comes without a clock', async () => {
    const { host, causes, store } = await openWindow();
    host.startSweeping();
    await elapse(120_000);
    expect(causes()).toEqual(['start', 'command']);
    expect(store.commits.at(-1)).toMatchObject({ prompt: { deadline: null }, wakeAt: null });
  });

  it('gives way to a command that arrived in time and is still being stored', async () => {
    const { send, store, causes } = await dealMatch({ moveMs: 1000 });
    await elapse(990);
    store.delayMs = 100;
    const answer = send(0, DRAW);
    await elapse(500);
    expect((await answer).outcome).toBe('accepted');
    expect(causes()).toEqual(['start', 'command']);
  });
});

describe('a window is renewed, with its id and its full time, and not expired', () => {
  const windowMs = 4000;

  async function expectRenewedThenExpired({ store, causes, window }) {
    store.delayMs = 0;
    expect(causes()).toEqual(['start', 'command', 'renewal']);
    const { at, prompt } = store.commits[2];
    expect(prompt).toEqual({ id: window.id, deadline: at + windowMs });
    await elapse(prompt.deadline + 252 - Date.now());
    expect(causes()).toEqual(['start', 'command', 'renewal', 'expiry']);
  }

  it('when the node was frozen past it', async () => {
    const bench = await openWindow({ windowMs });
    jest.setSystemTime(Date.now() + 1500);
    await elapse(4300);
    await expectRenewedThenExpired(bench);
  });

  it('when the store was down for a part of it', async () => {
    const bench = await openWindow({ windowMs });
    bench.store.isDown = true;
    await expect(bench.send(1, VETO)).rejects.toThrow('down');
    bench.store.isDown = false;
    await elapse(4300);
    await expectRenewedThenExpired(bench);
  });

  it('when the store was down at its end', async () => {
    const bench = await openWindow({ windowMs });
    bench.host.startSweeping();
    bench.store.isDown = true;
    await elapse(10_100);
    bench.store.isDown = false;
    await elapse(500);
    await expectRenewedThenExpired(bench);
  });

  it('when the store hung at its end', async () => {
    const bench = await openWindow({ windowMs });
    bench.store.delayMs = 2000;
    await elapse(4300);
    bench.store.delayMs = 0;
    await elapse(2000);
    await expectRenewedThenExpired(bench);
  });

  it('when the store took so long over opening it that nobody saw its start', async () => {
    const bench = await dealMatch({ windowMs });
    bench.store.delayMs = 3900;
    void bench.send(0, PLAY);
    await elapse(3900);
    bench.store.delayMs = 0;
    const window = bench.match.log.prompt;
    await elapse(400);
    await expectRenewedThenExpired({ ...bench, window });
  });

  it('once, by the nodes that are left, when its own has died', async () => {
    const bench = await openWindow({ windowMs });
    await bench.match.stop();
    for (const node of ['second', 'third']) bench.addNode(node).startSweeping();
    await elapse(6000);
    await expectRenewedThenExpired(bench);
  });
});
