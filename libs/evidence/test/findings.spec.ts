import { rescuesIn } from '@crumbtrail/match';
import { popcorn } from '@crumbtrail/popcorn';
import { Bench, OPEN_MS, openWindow, PASS, PLAY, VETO } from './bench';

const DISMISS = { outcome: 'dismissed', void: false };
const VOID = { outcome: 'upheld', void: true };
const COUNTER = { type: 'counter', card: 'oh-come-on' };
const kindsOf = (findings) => findings.map(({ kind }) => kind);

describe('a second veto', () => {
  it.each([
    ['one', 80, { kind: 'lost-race', marginMs: 80, suggestion: DISMISS }],
    ['one', 0, { kind: 'lost-race', marginMs: 0, suggestion: DISMISS }],
    ['two', 80, { kind: 'lost-race', marginMs: null, suggestion: DISMISS }],
    ['two', -80, { kind: 'out-of-order', marginMs: null, suggestion: VOID }],
  ])('that reached node %s at %i ms from the first', (node, offset, finding) => {
    const bench = openWindow();
    bench.wait(500);
    bench.send(1, VETO);
    bench.send(2, VETO, { ...bench.window, node, arrivedAt: bench.now + offset });
    expect(bench.findings(2)).toMatchObject([{ ...finding, rival: { seat: 1, command: VETO } }]);
  });

  it('is one finding, however often it was sent', () => {
    const bench = openWindow();
    bench.send(1, VETO);
    for (const lateMs of [30, 60]) bench.send(2, VETO, { ...bench.window, arrivedAt: bench.now + lateMs });
    expect(bench.findings(2)).toMatchObject([{ marginMs: 30 }]);
  });

  it('is not hidden by the same command sent before its window opened', () => {
    const bench = new Bench(popcorn, 3, { cards: openWindow().log.header.cards });
    const { window } = openWindow();
    bench.send(2, VETO, window);
    bench.send(0, PLAY);
    bench.send(1, VETO);
    bench.send(2, VETO, window);
    expect(kindsOf(bench.findings(2))).toEqual(['lost-race', 'misaddressed']);
  });

  it('lost no race if its seat had passed', () => {
    const bench = openWindow();
    bench.send(2, PASS);
    bench.send(1, VETO);
    bench.send(2, VETO, bench.window);
    expect(bench.findings(2)).toMatchObject([{ kind: 'illegal', rule: 'P21', reason: 'not-asked' }]);
  });

  it('is no grievance if the first was the same seat’s', () => {
    const bench = openWindow();
    bench.send(1, VETO);
    bench.send(1, VETO, bench.window);
    expect(bench.findings(1)).toMatchObject([{ kind: 'accepted', command: VETO }]);
  });
});

describe('a veto that comes after its window', () => {
  function late(lateMs, meanwhile = () => undefined) {
    const bench = openWindow();
    bench.observe('slow-commit', null, { ms: 700 });
    bench.wait(1000);
    meanwhile(bench);
    bench.expire();
    bench.wait(lateMs);
    bench.send(1, VETO, bench.window);
    return bench.findings(1);
  }

  it.each([
    [699, true],
    [700, false],
  ])('by %i ms, when a slow commit took 700 from it, is our doing: %s', (marginMs, wasDecisive) => {
    expect(late(marginMs)).toMatchObject([
      { kind: 'slow-commit', delayMs: 700, wasDecisive, suggestion: { outcome: 'upheld', void: wasDecisive } },
      { kind: 'too-late', marginMs, rival: null },
    ]);
  });

  it('is still our doing if somebody left meanwhile, since that gives no time back', () => {
    const [slow] = late(100, (bench) => bench.happen({ type: 'SeatLeft', seat: 2, why: 'resigned' }));
    expect(slow.wasDecisive).toBe(true);
  });

  it('is not our doing if the window was given its time again', () => {
    const [slow] = late(100, (bench) => bench.happen({ type: 'PromptRenewed', ...bench.window }));
    expect(slow.wasDecisive).toBe(false);
  });

  it('was in time if another node had it before the allowance ran out', () => {
    const bench = openWindow();
    const arrivedAt = bench.now + OPEN_MS - 1;
    bench.expire();
    bench.send(1, VETO, { ...bench.window, node: 'two', arrivedAt });
    expect(bench.findings(1)).toMatchObject([{ kind: 'out-of-order', marginMs: null, rival: null }]);
  });
});

it('counts only the time offline that fell within the chain', () => {
  const bench = openWindow();
  bench.observe('connected', 1);
  bench.wait(1000);
  bench.observe('disconnected', 1);
  bench.expire();
  bench.wait(60_000);
  bench.observe('connected', 1);
  expect(bench.findings(1)).toMatchObject([{ kind: 'no-attempt', couldAct: true, offlineMs: OPEN_MS + 1 - 1000 }]);
  expect(bench.findings(2)).toMatchObject([{ kind: 'no-attempt', offlineMs: 0 }]);
});

describe('a node that starts in mid-chain', () => {
  function joined(wasAlone) {
    const bench = openWindow();
    bench.notes.nodeStarts.set('two', { at: bench.now + 10, wasAlone });
    bench.wait(20);
    bench.send(1, VETO, { node: 'two' });
    return bench;
  }

  it('is a restart if no other was serving', () => expect(kindsOf(joined(true).findings(1))).toContain('restart'));
  it('is none if it joined others', () => expect(kindsOf(joined(false).findings(1))).toEqual(['accepted']));

  it('is none if an older node carried on', () => {
    const bench = joined(true);
    bench.send(2, PASS);
    expect(kindsOf(bench.findings(1))).toEqual(['accepted']);
  });
});

it.each([
  [
    'its node drains',
    [
      ['connected', 'one'],
      ['drained', 'one'],
    ],
  ],
  [
    'it loses one of two nodes',
    [
      ['connected', 'one'],
      ['connected', 'two'],
      ['disconnected', 'two'],
    ],
  ],
])('does not call a seat offline when %s', (_, observations) => {
  const bench = openWindow();
  for (const [kind, node] of observations) bench.observe(kind, 1, { node });
  bench.expire();
  expect(bench.findings(1)).toMatchObject([{ kind: 'no-attempt', offlineMs: 0 }]);
});

describe('whether a lost race changed the outcome', () => {
  /** It deals the mover a counter. */
  const SEED = 3;
  function raced() {
    const bench = openWindow([COUNTER.card], SEED);
    bench.send(1, VETO);
    bench.send(2, VETO, bench.window);
    return bench;
  }
  const changed = (bench) => bench.findings(2).find(({ kind }) => kind === 'lost-race').changedOutcome;

  it('is unknown while the move is undecided', () => expect(changed(raced())).toBeNull());

  it('is no, if the rival’s veto stopped the move', () => {
    const bench = raced();
    bench.expire();
    expect(changed(bench)).toBe(false);
  });

  it('is yes, if the rival’s veto was countered', () => {
    const bench = raced();
    bench.send(0, COUNTER);
    bench.expire();
    expect(bench.refused).toHaveLength(1);
    expect(changed(bench)).toBe(true);
  });
});

it('does not give a rival’s attempt away by the node that it reached', () => {
  const bench = openWindow();
  bench.notes.nodeStarts.set('two', { at: bench.now + 10, wasAlone: true });
  bench.wait(20);
  bench.send(1, COUNTER, { node: 'two' });
  expect(kindsOf(bench.findings(1))).toEqual(['restart', 'illegal']);
  expect(kindsOf(bench.findings(2))).toEqual(['no-attempt']);
});

it.each([
  ['person', 1],
  ['bot', 0],
])('counts a rescue by a %s as %i for the seat’s account', (by, count) => {
  const cards = popcorn.houseCards
    .filter(({ id }) => ['burnt-popcorn', VETO.card].includes(id))
    .map((card) => ({ ...card, count: 40 }));
  const bench = new Bench(popcorn, 3, { cards });
  bench.send(0, { type: 'play', card: 'burnt-popcorn', target: 1 });
  const seq = bench.log.seq + 1;
  bench.send(2, VETO, { by });
  expect(bench.refused).toEqual([]);
  expect(rescuesIn(bench.log)).toEqual(Array(count).fill({ seq, by: 2, of: 1 }));
});
