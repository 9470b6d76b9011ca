import { itemAt, range } from '@crumbtrail/engine';
import { startNodes } from '../cluster';
import { atFixedRate, measure } from '../drive';
import { median, medianWithRange, table } from '../figures';
import { makeMany } from '../node';
import { nextMoveOf } from '../own-contender';
import { Party } from '../party';
import type { Measure } from '../plan';
import { progress } from '../progress';
import type { Services } from '../services';

/** People's pace: a command in each match every three seconds. The warm-up outlasts the connections that dealing opened. */
export const PLAY = { matches: 600, perSecond: 200, warmUpSeconds: 12, seconds: 15 };

const LAYOUTS = [
  { name: 'One node', count: 1, isSpread: false },
  { name: 'Four nodes, a match on one', count: 4, isSpread: false },
  { name: 'Four nodes, a seat on each', count: 4, isSpread: true },
];

/** What more nodes cost PostgreSQL, for the same play. */
export const nodes: Measure = async (services, plan) => {
  const rows: (string | number)[][] = [];
  for (const feed of ['No Kafka', 'With Kafka'].filter((candidate) => plan.only.test(candidate))) {
    const rounds: number[][] = [];
    for (const round of range(plan.rounds)) {
      const costs: number[] = [];
      for (const turn of range(LAYOUTS.length)) {
        const index = (round + turn) % LAYOUTS.length;
        const layout = itemAt(LAYOUTS, index);
        progress(`Round ${round + 1}: ${feed}, ${layout.name}`);
        costs[index] = await databaseUsOf(layout, services, feed === 'With Kafka' ? await services.brokers() : null);
      }
      rounds.push(costs);
    }
    LAYOUTS.forEach(({ name }, index) =>
      rows.push([
        feed,
        name,
        median(rounds.map((costs) => itemAt(costs, index))),
        medianWithRange(rounds.map((costs) => itemAt(costs, index) / itemAt(costs, 0))),
      ]),
    );
  }
  await services.stopKafka();
  return table(
    `PostgreSQL’s CPU for each command, ${PLAY.matches} matches at ${PLAY.perSecond} commands a second`,
    ['', '', 'µs', '× one node'],
    rows,
  );
};

async function databaseUsOf(
  { count, isSpread }: (typeof LAYOUTS)[number],
  services: Services,
  brokers: string | null,
): Promise<number> {
  const database = await services.newDatabase();
  const started = await startNodes(count, database.url, brokers);
  const origins = started.map(({ origin }) => origin);
  const parties = await makeMany(PLAY.matches, (index) =>
    Party.gather(isSpread ? origins : [itemAt(origins, index % count)], { brief: true }),
  );
  const rooms = await makeMany(PLAY.matches, (index) => nextMoveOf(itemAt(parties, index), 0));
  await atFixedRate(rooms, PLAY.perSecond, PLAY.warmUpSeconds);
  const running = { ports: [], servers: started.map(({ process }) => process), databasePid: database.pid };
  const { databaseUs } = await measure(running, () => atFixedRate(rooms, PLAY.perSecond, PLAY.seconds), 0);
  for (const party of parties) party.leave();
  await Promise.all(started.map((node) => node.stop()));
  await database.drop();
  return databaseUs;
}
