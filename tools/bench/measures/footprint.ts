import { setTimeout as sleep } from 'node:timers/promises';
import { table } from '../figures';
import { startNode } from '../node';
import { Party } from '../party';
import type { Measure } from '../plan';
import { residentMiB } from '../processes';

/** V8 gives unused memory back after about half a minute. */
const REST_MS = 45_000;

/** The memory of a site on the embedded database that nobody is using. */
export const footprint: Measure = async () => {
  const node = await startNode();
  const rows: (string | number)[][] = [];
  const rest = async (name: string): Promise<void> => {
    await sleep(REST_MS);
    rows.push([name, residentMiB(node.process.pid, 'at most'), residentMiB(node.process.pid, 'now')]);
  };
  await rest('Its first start');
  await node.process.end('SIGTERM');
  await node.restart();
  await rest('A later start');
  await Party.playOneMatch(node.origin);
  await rest('After a match');
  await node.stop();
  return table('An embedded site, MiB resident', ['', 'at most', 'at rest'], rows);
};
