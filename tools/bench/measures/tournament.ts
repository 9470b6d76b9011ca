import assert from 'node:assert';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '@crumbtrail/engine';
import type { TestServer } from '@crumbtrail/testkit/services';
import { Entrants, type Moments } from '../entrants';
import { formatNumber, medianWithRange, quantile, table } from '../figures';
import { SIGNED_IN, siteWithHistory } from '../history';
import { LeagueNight } from '../league-night';
import { Scene } from '../neighbour/scene';
import { makeMany } from '../node';
import { nextMoveOf } from '../own-contender';
import { Party } from '../party';
import { SEATS } from '../peer';
import type { Measure } from '../plan';
import { cpuMicroseconds, untilIdle } from '../processes';
import { progress } from '../progress';

const BLOCKS_EACH = 2;
const PAUSE_MS = 20;
const QUIET_MS = 2000;
const HEADS = [
  ...['Paired s', 'All rung s', 'Dealt s', 'All told s', 'Floor s', 'Dealt × floor'],
  ...['CPU s, pairing', 'CPU s, dealing', 'CPU × floor', 'Move p99 ms, quiet', 'pairing', 'dealing', 'Worst move ms'],
];

interface Phase {
  /** In seconds from its start. */
  readonly done: number[];
  readonly stored: number[];
  /** The node's and PostgreSQL's. */
  readonly cpuSeconds: number;
  readonly movesMs: number[];
}

/** How long each round of a full tournament takes to pair and deal, under the default limits. */
export const tournament: Measure = async (services, plan) => {
  const rows: (string | number)[][] = [];
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    const database = name === 'PostgreSQL' ? await services.newDatabase() : null;
    const node = await siteWithHistory(SIGNED_IN.matches, database, { CRUMBTRAIL_RATE_LIMITS: 'on' });
    const [first = [], ...later] = await playRounds(node, database?.pid, 1 + plan.rounds);
    rows.push([`${name}, round 1`, ...first]);
    const columns = HEADS.map((_, column) => medianWithRange(later.map((figures) => itemAt(figures, column))));
    rows.push([`${name}, later`, ...columns]);
    assert.doesNotMatch(node.process.stderr, /Error/, 'The node logged a fault');
    await node.stop();
    await database?.drop();
  }
  return table(`A round of ${formatNumber(SIGNED_IN.accounts.length)} players`, ['', ...HEADS], rows);
};

/** Each round's figures, in the order of `HEADS`. */
async function playRounds(node: TestServer, databasePid: number | undefined, rounds: number): Promise<number[][]> {
  const people = SIGNED_IN.accounts;
  const scene = new Scene(node.port, people);
  await makeMany(people.length * BLOCKS_EACH, (index) => {
    const [blocker, step] = [index % people.length, 1 + Math.floor(index / people.length)];
    const { name } = itemAt(people, (blocker + step) % people.length);
    return scene.call(itemAt(people, blocker), 'PUT', `/me/blocks/${name}`);
  });
  const night = await LeagueNight.open(scene, await scene.newAccount(), people);
  const entrants = new Entrants();
  await entrants.ask({ act: 'gather', port: node.port, tournament: night.id, people });
  const bystanders = await Party.gather([node.origin]);
  const move = await nextMoveOf(bystanders, 0);
  const cpuSeconds = (): number =>
    (cpuMicroseconds(node.process.pid) + (databasePid ? cpuMicroseconds(databasePid) : 0)) / 1e6;

  async function time(work: () => Promise<Moments>): Promise<Phase> {
    await untilIdle(node.process.pid);
    const [begunAt, cpuBefore, movesMs] = [Date.now(), cpuSeconds(), [] as number[]];
    const working = work();
    const hasEnded = working.then(() => true);
    do movesMs.push(await move());
    while (!(await Promise.race([hasEnded, sleep(PAUSE_MS, false)])));
    const { done, stored = [] } = await working;
    const since = (at: number): number => (at - begunAt) / 1000;
    return { done: done.map(since), stored: stored.map(since), cpuSeconds: cpuSeconds() - cpuBefore, movesMs };
  }

  const figures: number[][] = [];
  for (const round of range(rounds)) {
    await entrants.ask({ act: 'connect' });
    const quiet = await time(() => sleep(QUIET_MS, { done: [] }));
    const floor = await time(() => entrants.ask({ act: 'floor' }));
    const pairing = await time(async () => {
      // A later round is overdue once its hold is lifted, and waits for the node to notice, as any due round does.
      const due = round === 0 ? night.asOrganiser('POST', 'start') : night.asOrganiser('DELETE', 'hold');
      return (await Promise.all([entrants.ask({ act: 'wait' }), due]))[0];
    });
    const dealing = await time(() => entrants.ask({ act: 'check in' }));
    assert.equal(dealing.stored.length, people.length / SEATS);
    const [dealt, floorSeconds] = [Math.max(...dealing.stored), Math.max(...floor.done)];
    figures.push([
      ...[Math.max(...pairing.stored), Math.max(...pairing.done), dealt, Math.max(...dealing.done)],
      ...[
        floorSeconds,
        dealt / floorSeconds,
        pairing.cpuSeconds,
        dealing.cpuSeconds,
        dealing.cpuSeconds / floor.cpuSeconds,
      ],
      ...[quiet, pairing, dealing].map(({ movesMs }) => quantile(movesMs, 0.99)),
      Math.max(...pairing.movesMs, ...dealing.movesMs),
    ]);
    progress(`Round ${round + 1}, load ${loadavg()[0]}: ${itemAt(figures, round).map(formatNumber).join(', ')}`);
    if (round < rounds - 1) await night.concede();
  }
  entrants.leave();
  bystanders.leave();
  return figures;
}
