import { happyHour } from '@crumbtrail/happy-hour';
import { Bench, openWindow, PASS } from './bench';

const DRAW = { type: 'draw' };
const timesIn = (bench) => bench.evidence().moves.map(({ seat, ms, ranOut }) => [seat, ms, ranOut]);

it('times every move of the match, and no window, bot or downtime', () => {
  const bench = openWindow();
  bench.wait(3000);
  bench.send(1, PASS);
  bench.expire();
  bench.wait(27_000);
  bench.send(1, DRAW);
  bench.expire();
  bench.wait(9000);
  bench.happen({ type: 'PromptRenewed', prompt: bench.log.prompt.id });
  bench.wait(2000);
  bench.send(0, DRAW);
  bench.send(1, DRAW, { by: 'bot' });
  expect(timesIn(bench)).toEqual([
    [0, 1000, false],
    [1, 27_000, false],
    [2, 30_001, true],
    [0, 2000, false],
  ]);
  expect(bench.evidence().moves.map(({ seq }) => bench.chain(seq).number)).toEqual([1, 2, 3, 4]);
});

it('times each of several seats that choose at once', () => {
  const bench = new Bench(happyHour, 3);
  const { log } = bench;
  while (log.openPrompt.waiting.length < 2) bench.expire();
  const [quick, slow] = log.openPrompt.waiting;
  bench.wait(4000);
  bench.send(quick, log.legal(quick)[0]);
  bench.expire();
  expect(timesIn(bench)).toContainEqual([quick, 4000, false]);
  expect(timesIn(bench).at(-1)).toEqual([slow, 30_001, true]);
});
