import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '@crumbtrail/engine';
import { SearchPool } from './search-pool';

const PATIENT_MS = 25_000;
const DRAW = { type: 'draw' };
const NONE = { searched: 0, busy: 0, late: 0, broken: 0 };

/** It does what the input's game is called. */
const WORKER = `module.exports = ({ input: { game } }) => {
  if (game === 'throw') throw new Error('The search has a fault');
  if (game === 'crash') process.exit(1);
  if (game === 'hang') return new Promise(() => {});
  return game === 'give up' ? null : { type: 'draw' };
};`;

const folder = mkdtempSync(join(tmpdir(), 'crumbtrail-pool-'));
writeFileSync(join(folder, 'worker.js'), WORKER);
afterAll(() => rmSync(folder, { recursive: true }));

let pool;
let logged;
const choose = (game, withinMs = PATIENT_MS) => pool.choose({ game }, withinMs);

beforeEach(() => {
  pool = new SearchPool(join(folder, 'worker.js'), 1);
  logged = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(async () => {
  await pool.onApplicationShutdown();
  logged.mockRestore();
});

it('answers null for a search that gives up or runs over', async () => {
  expect(await choose('give up')).toBeNull();
  expect(await choose('hang', 20)).toBeNull();
  expect(pool.outcomes).toEqual({ ...NONE, late: 2 });
});

it('turns away what it has no room for, and has room again afterwards', async () => {
  const answers = await Promise.all(range(10).map(() => choose('answer')));
  expect(answers).toEqual([...Array(8).fill(DRAW), null, null]);
  expect(await choose('answer')).toEqual(DRAW);
  expect(pool.outcomes).toEqual({ ...NONE, searched: 9, busy: 2 });
});

it.each(['throw', 'crash'])('outlives searches that %s, and logs them once', async (fault) => {
  expect([await choose(fault), await choose(fault), await choose('answer')]).toEqual([null, null, DRAW]);
  expect(pool.outcomes).toEqual({ ...NONE, searched: 1, broken: 2 });
  expect(logged).toHaveBeenCalledTimes(1);
});

it('answers null when its file is missing', async () => {
  pool = new SearchPool(join(folder, 'missing.js'), 1);
  expect([await choose('answer'), await choose('answer')]).toEqual([null, null]);
  expect(pool.outcomes).toEqual({ ...NONE, broken: 2 });
});

it('lets go of a search when the server stops, and starts no more', async () => {
  const answer = choose('hang');
  await pool.onApplicationShutdown();
  expect([await answer, await choose('answer')]).toEqual([null, null]);
  expect(logged).not.toHaveBeenCalled();
});
