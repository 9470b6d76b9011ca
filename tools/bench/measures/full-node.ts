import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { closingTime, RANKED_CLOCK } from '@crumbtrail/match';
import { quantile, formatNumber, table } from '../figures';
import { makeMany, startNode } from '../node';
import { Party } from '../party';
import { SEATS } from '../peer';
import type { Measure } from '../plan';
import { cpuMicroseconds, residentMiB } from '../processes';
import { progress } from '../progress';
import { countIn } from '../services';

const CLOCK = { moveMs: 3_600_000, windowMs: RANKED_CLOCK.windowMs, sealed: false };
const THINKING_MS = { least: 1000, most: 5000 };
const SHARE_OF_EXPIRED_WINDOWS = 0.5;
/** Each match is first hurried through up to this many commands, so that the node holds matches of every age. */
const HEAD_START = 160;
/** Three rounds are long enough to meet the heap's full collections. */
const SECONDS_IN_ROUND = 80;

/** How late each timer fired, by the node's own timestamps. */
const LATENESS = `
  select expiry.at - asked.wake_at as ms
  from commits expiry join commits asked on (asked.match_id, asked.number) = (expiry.match_id, expiry.number - 1)
  where expiry.at > $1 and expiry.cause->>'kind' = 'expiry'`;

const BYTES_IN_COMMIT = `select pg_total_relation_size('commits') / count(*) as count from commits`;

interface Timings {
  readonly commandsMs: number[];
  readonly expiriesMs: number[];
}

/** One node with thousands of matches, played at the pace of people. */
export const fullNode: Measure = async (services, plan) => {
  const database = await services.newDatabase();
  const node = await startNode(database.url);
  const { pid } = node.process;
  progress(`Seating ${formatNumber(plan.matches * SEATS)} players`);
  const parties = await makeMany(plan.matches, async () => {
    const party = await Party.gather([node.origin], { brief: true });
    await party.watchMatch(await party.deal(CLOCK));
    // It must not be left in a window, which would run out unattended.
    for (let left = Math.random() * HEAD_START; party.prompt && (left > 0 || party.isInWindow); left--)
      await party.play();
    return party;
  });

  progress('Playing');
  const timings: Timings = { commandsMs: [], expiriesMs: [] };
  const stop = new AbortController();
  const playing = Promise.all(parties.map((party) => playAsPeople(party, timings, stop.signal)));
  await Promise.race([playing, sleep(THINKING_MS.most)]);
  timings.commandsMs.length = timings.expiriesMs.length = 0;
  const before = { at: Date.now(), server: cpuMicroseconds(pid), database: cpuMicroseconds(database.pid) };
  await Promise.race([playing, sleep(plan.rounds * SECONDS_IN_ROUND * 1000)]);
  const seconds = (Date.now() - before.at) / 1000;
  const shareOfCore = (microseconds: number): number => microseconds / seconds / 10_000;
  const figures: [string, number][] = [
    ['Commands a second', timings.commandsMs.length / seconds],
    ['Timers fired a second', timings.expiriesMs.length / seconds],
    ['Server CPU, % of a core', shareOfCore(cpuMicroseconds(pid) - before.server)],
    ['PostgreSQL CPU, % of a core', shareOfCore(cpuMicroseconds(database.pid) - before.database)],
    ['Most memory resident, MiB', residentMiB(pid, 'at most')],
    ['Command to rivals, p50 ms', quantile(timings.commandsMs, 0.5)],
    ['Command to rivals, p99 ms', quantile(timings.commandsMs, 0.99)],
    ['Timer late at the players, p99 ms', quantile(timings.expiriesMs, 0.99)],
  ];
  stop.abort();
  await playing;
  await node.stop();
  for (const party of parties) party.leave();
  const lateness = (await database.query<{ ms: string }>(LATENESS, [before.at])).map(({ ms }) => Number(ms));
  for (const percent of [50, 90, 98, 99])
    figures.push([`Timer late at the node, p${percent} ms`, quantile(lateness, percent / 100)]);
  figures.push(['Timer late at the node, worst ms', quantile(lateness, 1)]);
  figures.push(['Bytes stored for each commit', await countIn(database, BYTES_IN_COMMIT)]);
  await database.drop();
  return table(
    `${formatNumber(plan.matches)} live matches and ${formatNumber(plan.matches * SEATS)} sockets on one node, for ${formatNumber(seconds)} s`,
    ['', ''],
    figures,
  );
};

async function playAsPeople(party: Party, { commandsMs, expiriesMs }: Timings, stop: AbortSignal): Promise<void> {
  await sleep(Math.random() * THINKING_MS.most);
  while (!stop.aborted) {
    if (!party.prompt) {
      await party.watchMatch(await party.deal(CLOCK));
    } else if (party.isInWindow && Math.random() < SHARE_OF_EXPIRED_WINDOWS) {
      const closesAt = closingTime({ kind: 'window', timeMs: CLOCK.windowMs }, party.prompt.deadline);
      assert(closesAt !== null);
      await party.untilTimeout();
      expiriesMs.push(Date.now() - closesAt);
    } else {
      const timeLeftMs = party.isInWindow ? ((party.prompt.deadline ?? 0) - Date.now()) / 2 : Infinity;
      await sleep(Math.min(timeLeftMs, THINKING_MS.least + Math.random() * (THINKING_MS.most - THINKING_MS.least)));
      await party.untilSameSeq();
      if (party.isOver) continue;
      commandsMs.push(await party.play());
    }
  }
}
