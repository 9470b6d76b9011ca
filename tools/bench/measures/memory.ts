import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@crumbtrail/engine';
import { formatNumber, table } from '../figures';
import { INSPECTABLE, liveHeapMiB } from '../inspector';
import { makeMany, startNode } from '../node';
import { Party } from '../party';
import type { Measure } from '../plan';
import { residentMiB } from '../processes';
import { progress } from '../progress';

const WAVES = 4;
const MATCHES_AT_ONCE = 50;
/** Longer than a node keeps a match that is over. */
const REST_MS = 7000;

/** What a node still holds after wave upon wave of new guests have played a match and gone. */
export const memory: Measure = async (services, plan) => {
  const rows: (string | number)[][] = [];
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    const database = name === 'PostgreSQL' ? await services.newDatabase() : null;
    const node = await startNode(database?.url, INSPECTABLE);
    const matches = Math.ceil(plan.ended / WAVES / (database ? 1 : 4));
    for (const wave of range(WAVES)) {
      progress(`${name}: wave ${wave + 1}`);
      await makeMany(matches, () => Party.playOneMatch(node.origin), MATCHES_AT_ONCE);
      await sleep(REST_MS);
      rows.push([
        name,
        formatNumber(matches * (wave + 1)),
        await liveHeapMiB(node),
        residentMiB(node.process.pid, 'now'),
      ]);
    }
    await node.stop();
    await database?.drop();
  }
  return table('Memory after matches have ended', ['', 'matches ended', 'live heap MiB', 'resident MiB'], rows);
};
