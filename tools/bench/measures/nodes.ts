import { itemAt, range } from '@crumbtrail/engine';
import { atFixedRate } from '../drive';
import { median, medianWithRange, table } from '../figures';
import type { Measure } from '../plan';
import { progress } from '../progress';
import type { Services } from '../services';
import { type Layout, startSiteInPlay } from '../site-in-play';

/** People's pace: a command in each match every three seconds. The warm-up outlasts the connections that dealing opened. */
export const PLAY = { matches: 600, perSecond: 200, warmUpSeconds: 12, seconds: 15 };

const LAYOUTS = [
  { name: 'One node', nodes: 1, isSpread: false },
  { name: 'Four nodes, a match on one', nodes: 4, isSpread: false },
  { name: 'Four nodes, a seat on each', nodes: 4, isSpread: true },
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
  layout: Omit<Layout, 'matches'>,
  services: Services,
  brokers: string | null,
): Promise<number> {
  const site = await startSiteInPlay({ ...layout, matches: PLAY.matches }, await services.newDatabase(), brokers);
  await atFixedRate(site.rooms, PLAY.perSecond, PLAY.warmUpSeconds);
  const databaseUs = await site.databaseUsOf((rooms) => atFixedRate(rooms, PLAY.perSecond, PLAY.seconds));
  await site.stop();
  return databaseUs;
}
