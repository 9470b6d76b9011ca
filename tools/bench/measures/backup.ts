import assert from 'node:assert';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';
import { atFixedRate } from '../drive';
import { formatNumber, quantile, table } from '../figures';
import { siteWithHistory } from '../history';
import { makeMany } from '../node';
import { nextMoveOf } from '../own-contender';
import { Party } from '../party';
import type { Measure } from '../plan';
import { residentMiB } from '../processes';
import { progress } from '../progress';

const ROOMS = 25;
const COMMANDS_PER_SECOND = 50;
/** Long enough for the site's first upkeep of its history, and then for a fair sample. */
const QUIET_SECONDS = 30;

/** What `crumbtrail backup` costs the players of an embedded site. */
export const backup: Measure = async (_services, plan) => {
  progress(`Storing ${formatNumber(plan.stored)} matches`);
  const node = await siteWithHistory(plan.stored, null);
  const parties = await makeMany(ROOMS, () => Party.gather([node.origin]));
  const rooms = await Promise.all(parties.map((party) => nextMoveOf(party, 0)));
  const play = (seconds: number): Promise<number[]> => atFixedRate(rooms, COMMANDS_PER_SECOND, seconds);
  const waits = (times: number[]): number[] => [0.5, 0.99, 1].map((share) => quantile(times, share));
  const file = join(temporaryFolder(), 'site.backup');
  const rows: (string | number)[][] = [];

  await play(QUIET_SECONDS);
  for (let round = 1; round <= plan.rounds; round++) {
    progress(`Round ${round}`);
    rows.push(['No backup', ...waits(await play(QUIET_SECONDS)), '', '']);
    const [begunAt, times] = [performance.now(), [] as number[]];
    const command = spawnCrumbtrail(['backup', file, '--data', node.dataFolder]);
    const playing = (async () => {
      while (command.status === null) times.push(...(await play(1)));
    })();
    let peakMiB = 0;
    while (command.status === null) {
      // A process that is ending has no figure.

      peakMiB = residentMiB(command.pid, 'at most') || peakMiB;
      await sleep(100);
    }
    const seconds = (performance.now() - begunAt) / 1000;
    await playing;
    assert.equal(command.status, 0, command.stderr);
    rows.push(['Backup', ...waits(times), seconds, peakMiB]);
  }

  const sizes = `${megabytesIn(node.dataFolder)} MB, to a file of ${formatNumber(statSync(file).size / 1e6)} MB`;
  for (const party of parties) party.leave();
  await node.stop();
  return table(`Moves during a backup of ${sizes}`, ['', 'p50 ms', 'p99 ms', 'Worst ms', 'Seconds', 'Peak MiB'], rows);
};

function megabytesIn(folder: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return formatNumber(names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6);
}
