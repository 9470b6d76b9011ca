import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@crumbtrail/engine';
import { Crowd } from '../crowd';
import { quantile, shown, table } from '../figures';
import { makeMany, startNode } from '../node';
import { Party } from '../party';
import type { Measure } from '../plan';
import { progress } from '../progress';

/** Far quicker than people, so that commands often arrive while the last one is still going out to the crowd. */
const PAUSE_MS = { least: 20, most: 100 };
const COMMANDS_IN_ROUND = 150;
const WARMING_MATCHES = 30;
/** For what a crowd's arrival sets off, such as the count of who is watching. */
const SETTLE_MS = 2000;

/** What a crowd costs the players whom it watches. Two matches on one node are played in turns, and only one is watched. */
export const spectators: Measure = async (services, plan) => {
  const database = await services.newDatabase();
  const node = await startNode(database.url);
  await makeMany(WARMING_MATCHES, () => Party.playOneMatch(node.origin));
  const [party, crowd] = [await Party.gather([node.origin]), await Crowd.gather(node.origin, plan.spectators)];
  const [alone, watched, lags]: [number[], number[], number[]] = [[], [], []];
  for (const round of range(plan.rounds)) {
    progress(`Round ${round + 1}: alone, then before ${shown(plan.spectators)} spectators`);
    await party.sitAt(await party.deal());
    alone.push(...(await playBriskly(party)));

    await party.sitAt(await party.deal());
    await crowd.watch(party.matchId);
    await sleep(SETTLE_MS);
    const times = await playBriskly(party);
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
    `From a command to those who see it, with ${shown(plan.spectators)} spectators on one match`,
    ['', 'times taken', 'p50 ms', 'p99 ms'],
    [row('Rivals, unwatched', alone), row('Rivals, watched', watched), row('Spectators', lags)],
  );
};

async function playBriskly(party: Party): Promise<number[]> {
  const times: number[] = [];
  while (party.prompt && times.length < COMMANDS_IN_ROUND) {
    await sleep(PAUSE_MS.least + Math.random() * (PAUSE_MS.most - PAUSE_MS.least));
    times.push(await party.play());
  }
  return times;
}
