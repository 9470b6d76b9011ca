import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '@crumbtrail/engine';
import { movesDuring } from '../bystanders';
import { formatNumber, median, medianWithRange, quantile, table } from '../figures';
import { historyOf, idOf, siteFilledBy } from '../history';
import type { Measure } from '../plan';
import { cpuMicroseconds } from '../processes';
import { progress } from '../progress';
import { Services } from '../services';

const SIZES = [4000, 40_000];
const SECONDS = { settling: 10, resting: 20, playing: 10 };

/** Whether matches in which nobody moves cost anything. Each size has a site and a PostgreSQL of its own, at the same time. */
export const idle: Measure = async (services, plan) => {
  const rows: (string | number)[][] = [];
  const secondServices = new Services();
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    const sites = [];
    for (const [index, size] of SIZES.entries()) {
      progress(`${name}: storing ${formatNumber(size)} idle matches`);
      const database = name === 'PostgreSQL' ? await (index === 0 ? services : secondServices).newDatabase() : null;
      const node = await siteFilledBy(idleMatches(size), database);
      const cpu = (): number => cpuMicroseconds(node.process.pid) + (database ? cpuMicroseconds(database.pid) : 0);
      sites.push({ size, database, node, cpu });
    }
    await sleep(SECONDS.settling * 1000);
    const shares: number[][] = [];
    while (shares.length < plan.rounds) {
      const before = sites.map(({ cpu }) => cpu());
      await sleep(SECONDS.resting * 1000);
      shares.push(sites.map(({ cpu }, index) => (cpu() - itemAt(before, index)) / SECONDS.resting / 10_000));
    }
    for (const [index, { size, node, database }] of sites.entries()) {
      const moves = await movesDuring(node.origin, () => sleep(SECONDS.playing * 1000));
      rows.push([
        name,
        formatNumber(size),
        median(shares.map((round) => itemAt(round, index))),
        medianWithRange(
          range(plan.rounds).map((round) => itemAt(itemAt(shares, round), index) / itemAt(itemAt(shares, round), 0)),
        ),
        quantile(moves, 0.9),
      ]);
      await node.stop();
      await database?.drop();
    }
  }
  return table(
    'A site at rest, with its database',
    ['', 'idle matches', '% of a core', '× the smaller', 'a move’s p90 ms'],
    rows,
  );
};

/** Matches with no clock, which were dealt an hour ago. */
function idleMatches(count: number): string[] {
  const copies = `select ${idOf('match', 'n')} from generate_series(0, ${count - 1}) n`;
  return [
    ...historyOf(count, count, 1),
    `update matches set ended_at = null, rated = null, result_number = null, ranked = false where id in (${copies})`,
    `update match_seats set place = null, won = null, result_number = null, rating_before = null, rating_after = null
     where match_id in (${copies})`,
    `insert into live_heads select *, 0, ${Date.now() - 3_600_000} from (${copies}) copies`,
  ];
}
