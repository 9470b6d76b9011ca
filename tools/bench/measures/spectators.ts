import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@crumbtrail/engine';
import { Crowd } from '../crowd';
import { quantile, formatNumber, table } from '../figures';
import { makeMany, startNode } from '../node';
import { Party } from '../party';
import type { Measure } from '../plan';
import { progress } from '../progress';

/** Far quicker than people, so that commands often arrive while the last one is still going out to the crowd. */
const PAUSE_MS = { least: 20, most: 100 };
const COMMANDS_IN_ROUND = 150;
const WARM_UP_MATCHES = 30;
/** Time for the work that the spectators' arrival causes, such as counting them. */
const COOL_DOWN_MS = 2000;

/** What a crowd costs the players whom it watches. Two matches on one node are played in turns, and only one is watched. */
export const spectators: Measure = async (services, plan) => {
  const database = await services.newDatabase();
  const node = await startNode(database.url);
  await makeMany(WARM_UP_MATCHES, () => Party.playOneMatch(node.origin));
  const [party, crowd] = [await Party.gather([node.origin]), await Crowd.gather(node.origin, plan.spectators)];
  const [alone, watched, lags]: [number[], number[], number[]] = [[], [], []];
  for (const round of range(plan.rounds)) {
    progress(`Round ${round + 1}: alone, then before ${formatNumber(plan.spectators)} spectators`);
    await party.watchMatch(await party.deal());
    alone.push(...(await playQuickly(party)));

    await party.watchMatch(await party.deal());
    await crowd.watch(party.matchId);
    await sleep(COOL_DOWN_MS);
    const times = await playQuickly(party);
    watched.push(...times);
    lags.push(...(await crowd.untilAllHave(times.length)));
  }
  crowd.leave();
  party.leave();
  await node.stop();
  await database.drop();

  const row = (name: string, times: number[]): (string | number)[] => [
    name,
    times.length.toLocaleString('en'),
    ...[0.5, 0.99].map((share) => quantile(times, share)),
  ];
  return table(
    `From a command to those who see it, with ${formatNumber(plan.spectators)} spectators on one match`,
    ['', 'times taken', 'p50 ms', 'p99 ms'],
    [row('Rivals, unwatched', alone), row('Rivals, watched', watched), row('Spectators', lags)],
  );
};

async function playQuickly(party: Party): Promise<number[]> {
  const times: number[] = [];
  while (party.prompt && times.length < COMMANDS_IN_ROUND) {
    await sleep(PAUSE_MS.least + Math.random() * (PAUSE_MS.most - PAUSE_MS.least));
    times.push(await party.play());
  }
  return times;
}
