import { dealMatch, DRAW, elapse, openWindow, PASS, PLAY, useFakeTime, VETO } from './bench';

useFakeTime();

const windowMs = 4000;

function running(bench, ...names) {
  const hosts = names.map(bench.addNode);
  for (const host of hosts) host.startSweeping();
  return hosts;
}

/** A window that the first node opened after the others had started. */
async function windowAmong(...names) {
  const bench = await openWindow({ windowMs });
  return { ...bench, others: running(bench, ...names) };
}

describe('a commit from another node', () => {
  async function twoAhead() {
    const bench = await openWindow();
    const host = bench.addNode('second');
    const match = await host.open('match');
    const seen = [];
    match.watch(() => seen.push(match.log.head.number));
    await bench.send(1, PASS);
    await bench.send(2, PASS);
    return { ...bench, host, seen, reads: jest.spyOn(bench.store, 'commitsFrom') };
  }

  it('is shown once however often it comes, with no read of the store', async () => {
    const { host, store, seen, reads } = await twoAhead();
    for (const number of [1, 2, 2, 3, 2, 3]) await host.receive(store.commits[number]);
    expect(seen).toEqual([2, 3]);
    expect(reads).not.toHaveBeenCalled();
  });

  it('has the gap before it filled from the store', async () => {
    const { host, store, seen } = await twoAhead();
    for (const number of [3, 2]) await host.receive(store.commits[number]);
    expect(seen).toEqual([2, 3]);
  });

  it('leaves the log as it was if the game cannot fold it', async () => {
    const { host, store, seen } = await twoAhead();
    await expect(host.receive({ ...store.commits[2], events: [null] })).rejects.toThrow();
    await host.receive(store.commits[2]);
    expect(seen).toEqual([2]);
  });
});

describe('when a node stops', () => {
  it('one other closes its window on time, with no renewal', async () => {
    const { host, causes, store, window } = await windowAmong('second', 'third');
    await elapse(1000);
    await host.stop();
    await elapse(3300);
    expect(causes()).toEqual(['start', 'command', 'expiry']);
    expect(store.commits[2].at - window.deadline).toBeLessThan(255);
  });

  it('the node that took the clock can pass it on', async () => {
    const bench = await windowAmong('second');
    await bench.host.stop();
    await elapse(1000);
    running(bench, 'third');
    await bench.others[0].stop();
    await elapse(3300);
    expect(bench.store.commits[2]).toMatchObject({ node: 'third', cause: { kind: 'expiry' } });
  });

  it('a node that starts afterwards renews the window', async () => {
    const bench = await windowAmong();
    await bench.host.stop();
    await elapse(100);
    running(bench, 'second');
    await elapse(6000);
    expect(bench.causes()).toEqual(['start', 'command', 'renewal']);
  });

  it('a window in which it had lost the store is renewed', async () => {
    const { host, store, causes, addNode } = await windowAmong();
    await elapse(100);
    store.lastOutageAt = performance.now();
    addNode('second').startSweeping();
    await host.stop();
    // The other node saw nothing of it.
    store.lastOutageAt = -Infinity;
    await elapse(6000);
    expect(causes()).toEqual(['start', 'command', 'renewal']);
  });

  it('its bots move at their usual pace', async () => {
    const bench = await dealMatch({ botMs: 1000 }, ['easy', 'easy']);
    running(bench, 'second');
    await bench.send(0, DRAW);
    await bench.host.stop();
    await elapse(1402);
    expect(bench.store.commits[2]).toMatchObject({ node: 'second', cause: { by: 'bot' } });
  });
});

describe('a node whose clock is two seconds ahead', () => {
  /** It has the match in memory, and hears at once of a window that the first node opens. */
  async function windowSeenAhead() {
    const bench = await dealMatch({ windowMs });
    const [ahead] = running(bench, 'ahead');
    await ahead.open('match');
    await bench.send(0, PLAY);
    await bench.match.stop();
    jest.setSystemTime(Date.now() + 2000);
    await ahead.receive(bench.store.commits[1]);
    return bench;
  }

  it('leaves another’s window alone while it runs, and renews it if that node has died', async () => {
    const { causes } = await windowSeenAhead();
    await elapse(windowMs + 1000);
    expect(causes()).toEqual(['start', 'command']);
    await elapse(1000);
    expect(causes()).toEqual(['start', 'command', 'renewal']);
  });

  it('does not take over a window that it has not followed', async () => {
    const bench = await windowAmong('ahead');
    // Its first sweep must not see the offer before its clock is set ahead.
    await elapse(0);
    await bench.host.stop();
    jest.setSystemTime(Date.now() + 2000);
    await elapse(windowMs);
    expect(bench.causes()).not.toContain('expiry');
  });

  it('does not cut short a window that it is handed', async () => {
    const { causes, store } = await windowSeenAhead();
    await store.offer([{ matchId: 'match', askedBy: 1 }], Date.now());
    await elapse(windowMs);
    expect(causes()).not.toContain('expiry');
  });
});

it('the slowest bot of a node that has died moves within 3 s of when it was due to', async () => {
  const bench = await dealMatch({ botMs: 5000 }, ['easy', 'easy']);
  await bench.send(0, DRAW);
  await bench.match.stop();
  running(bench, 'second');
  await elapse(bench.store.commits[1].wakeAt + 1600 - Date.now());
  expect(bench.store.commits[2]).toMatchObject({ node: 'second', cause: { by: 'bot' } });
});

describe('the sweep', () => {
  it('brings a held match the commits that no feed did', async () => {
    const bench = await windowAmong('second');
    const copy = await bench.others[0].open('match');
    await bench.send(1, PASS);
    await elapse(600);
    expect(copy.log.length).toBe(3);
  });

  it('of a node that is alone asks about a match only once it is watched', async () => {
    const { host, store, match } = await dealMatch({ moveMs: 60_000 }, [], { deps: { isAlone: () => true } });
    const asked = jest.spyOn(store, 'missedCommits');
    host.startSweeping();
    await elapse(5000);
    expect(asked).not.toHaveBeenCalled();
    match.watch(() => undefined);
    await elapse(500);
    expect(asked).toHaveBeenCalledWith([{ matchId: 'match', length: 1 }]);
  });

  it('of a node that is alone moves the bot after an unwatched move whose answer was lost', async () => {
    const { host, store, send } = await dealMatch({}, ['easy', 'easy'], { deps: { isAlone: () => true } });
    host.startSweeping();
    store.losesNextAnswer = true;
    await expect(send(0, DRAW)).rejects.toThrow();
    await elapse(2000);
    expect(store.commits[2].cause).toMatchObject({ by: 'bot' });
  });

  it('loads no match that is not due', async () => {
    const { others } = await windowAmong('second');
    await elapse(windowMs - 100);
    expect(others[0].holds('match')).toBe(false);
  });
});

describe('a window is renewed though its end comes on time', () => {
  it('when the node was frozen in the middle of it', async () => {
    const bench = await dealMatch({ moveMs: 10_000 });
    bench.host.startSweeping();
    // Both clocks jump and the fake timers do not, so the deadline's own alarm is late by as much, and still within the limit.
    await elapse(100);
    jest.setSystemTime(Date.now() + 900);
    const monotonic = performance.now.bind(performance);
    jest.spyOn(performance, 'now').mockImplementation(() => monotonic() + 900);
    await elapse(10_000);
    expect(bench.causes()).toEqual(['start', 'renewal']);
  });

  it('when another node was late during it, and expires once that is over', async () => {
    let lateAt = -Infinity;
    const { causes } = await openWindow({ windowMs }, [], {
      deps: { lastNodeTroubleAt: () => ({ late: lateAt, cutOff: lateAt }) },
    });
    await elapse(1000);
    lateAt = performance.now();
    await elapse(2 * windowMs);
    expect(causes()).toEqual(['start', 'command', 'renewal', 'expiry']);
  });

  it('when the store hung in the middle of it', async () => {
    const { host, store, causes } = await windowAmong();
    store.delayMs = 2000;
    host.startSweeping();
    await elapse(100);
    store.delayMs = 0;
    await elapse(4200);
    expect(causes()).toEqual(['start', 'command', 'renewal']);
  });
});

it('while another node may be cut off, no move expires and nobody is absent, but windows still end', async () => {
  let isCutOff = true;
  const deps = { lastNodeTroubleAt: () => ({ late: -Infinity, cutOff: isCutOff ? performance.now() : -Infinity }) };
  const { causes } = await openWindow({ windowMs, moveMs: 1000 }, [], { deps });
  await elapse(windowMs + 10_000);
  expect(causes().slice(0, 3)).toEqual(['start', 'command', 'expiry']);
  expect(new Set(causes().slice(3))).toEqual(new Set(['renewal']));
  isCutOff = false;
  await elapse(1000);
  expect(causes().at(-1)).toBe('expiry');
});

describe('a fault', () => {
  it('in one watcher reaches neither the others nor the player', async () => {
    const { match, send, faults } = await openWindow();
    const other = jest.fn();
    match.watch(() => {
      throw new Error('Broken');
    });
    match.watch(other);
    expect((await send(1, VETO)).outcome).toBe('accepted');
    expect(other).toHaveBeenCalledTimes(1);
    expect(faults).toHaveLength(1);
  });

  it('in loading a match is reported now and then, not at every sweep', async () => {
    const bench = await openWindow({ windowMs });
    await bench.match.stop();
    bench.store.storedHeader = { ...bench.store.storedHeader, rulesVersion: -1 };
    running(bench, 'second');
    await elapse(40_000);
    expect(bench.faults).toHaveLength(2);
  });
});
