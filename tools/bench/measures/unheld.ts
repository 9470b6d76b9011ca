import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '@crumbtrail/engine';
import { startNodes } from '../cluster';
import { atFixedRate, atFullSpeed } from '../drive';
import { median, medianWithRange, table } from '../figures';
import { makeMany } from '../node';
import { nextMoveOf } from '../own-contender';
import { Party } from '../party';
import type { Measure } from '../plan';
import { cpuMicroseconds } from '../processes';
import { ROOMS } from './commands';

/** Within a minute of a node's load falling, V8 compacts the heap three times. That is the set-up's cost, and no commit's. */
const SETTLING_SECONDS = 60;
/** Well short of a veto window, since a room cannot go on from a timeout. */
const RESTING_MS = 15_000;
const SECONDS = 30;
const PER_SECOND = 200;

/** What a commit costs a node that gets it from Kafka and has no use for it, beside the node that holds its match. */
export const unheld: Measure = async (services, plan) => {
  const database = await services.newDatabase();
  const nodes = await startNodes(2, database.url, await services.brokers());
  const parties = await makeMany(ROOMS, () => Party.gather([itemAt(nodes, 0).origin], { brief: true }));
  const ahead = ((plan.rounds + 1) * plan.commands) / ROOMS;
  const rooms = await makeMany(ROOMS, (index) => nextMoveOf(itemAt(parties, index), ahead));
  await atFullSpeed(rooms, plan.commands / 2);

  const cpuDuring = async (work: () => Promise<unknown>): Promise<{ used: number[]; ms: number }> => {
    const [before, begunAt] = [nodes.map(({ process }) => cpuMicroseconds(process.pid)), performance.now()];
    await work();
    const used = nodes.map(({ process }, index) => cpuMicroseconds(process.pid) - itemAt(before, index));
    return { used, ms: performance.now() - begunAt };
  };
  await atFixedRate(rooms, PER_SECOND, SETTLING_SECONDS);
  const paces = {
    [`${PER_SECOND} a second`]: () => atFixedRate(rooms, PER_SECOND, SECONDS),
    'Full speed': () => atFullSpeed(rooms, plan.commands / 2),
  };
  const rows: (string | number)[][] = [];
  for (const [pace, play] of Object.entries(paces)) {
    const rounds: number[][] = [];
    while (rounds.length < plan.rounds) {
      // A node's use at rest drifts by as much as the commits add, so each round takes its own.
      const resting = await cpuDuring(() => sleep(RESTING_MS));
      let commits = 0;
      const { used, ms } = await cpuDuring(async () => (commits = (await play()).length));
      rounds.push(used.map((cpu, index) => (cpu - (itemAt(resting.used, index) * ms) / resting.ms) / commits));
    }
    rows.push([
      pace,
      ...range(2).map((index) => median(rounds.map((costs) => itemAt(costs, index)))),
      medianWithRange(rounds.map((costs) => (100 * itemAt(costs, 1)) / itemAt(costs, 0))),
    ]);
  }
  for (const party of parties) party.leave();
  await Promise.all(nodes.map((node) => node.stop()));
  await Promise.all([database.drop(), services.stopKafka()]);
  return table(
    'A node’s CPU for each commit, beyond its use at rest',
    ['', 'held µs', 'not held µs', '% of held'],
    rows,
  );
};
