import assert from 'node:assert';
import { itemAt, range } from '@crumbtrail/engine';
import { API_ROOT } from '@crumbtrail/protocol';
import type { TestServer } from '@crumbtrail/testkit/services';
import { median, formatNumber, table } from '../figures';
import { FREQUENT_PLAYER, siteWithHistory } from '../history';
import { game } from '../party';
import type { Measure } from '../plan';
import { progress } from '../progress';

const FEW = 10_000;
const READS_IN_ROUND = 40;

/** What each page asks for, and a word that a full answer has. */
const PAGES = {
  Lobby: { paths: ['/lobby', '/featured'], word: 'Guest' },
  Profile: {
    paths: ['', '/matches', `/ratings/${game.id}`].map((path) => `/players/${FREQUENT_PLAYER}${path}`),
    word: '1210',
  },
  Archive: {
    paths: ['/matches', `/matches?player=${FREQUENT_PLAYER}`, `/matches?game=${game.id}&ranked=true`],
    word: FREQUENT_PLAYER,
  },
  Leaderboard: { paths: [`/leaderboards/${game.id}`], word: 'Player' },
};

type Page = keyof typeof PAGES;

/** Whether a long history slows anything. Two sites, one with more stored than the other, are asked in turns. */
export const stored: Measure = async (services, plan) => {
  const sizes = [Math.min(FEW, Math.ceil(plan.stored / 10)), plan.stored];
  const rows: (string | number)[][] = [];
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    const sites = [];
    for (const size of sizes) {
      progress(`${name}: storing ${formatNumber(size)} matches`);
      const database = name === 'PostgreSQL' ? await services.newDatabase() : null;
      sites.push({ database, node: await siteWithHistory(size, database), times: new Map<string, number[]>() });
    }
    const steps = range(plan.rounds).flatMap((): (Page | 'Start-up')[] => [
      'Start-up',
      ...range(READS_IN_ROUND).flatMap(() => Object.keys(PAGES) as Page[]),
    ]);
    for (const step of steps) {
      for (const { node, times } of sites) {
        const ms = step === 'Start-up' ? await timeStart(node) : await timeRead(node, step);
        times.set(step, [...(times.get(step) ?? []), ms]);
      }
    }
    for (const step of new Set(steps)) {
      const medians = sites.map(({ times }) => median(times.get(step) ?? []));
      rows.push([name, step, ...medians, itemAt(medians, 1) / itemAt(medians, 0)]);
    }
    for (const { node, database } of sites) {
      await node.stop();
      await database?.drop();
    }
  }
  return table(
    'Median milliseconds, by the number of stored matches',
    ['', '', ...sizes.map(formatNumber), '× as long'],
    rows,
  );
};

async function timeStart(node: TestServer): Promise<number> {
  await node.process.end('SIGTERM');
  const begunAt = performance.now();
  await node.restart();
  return performance.now() - begunAt;
}

async function timeRead({ origin }: TestServer, page: Page): Promise<number> {
  const { paths, word } = PAGES[page];
  const begunAt = performance.now();
  let text = '';
  for (const path of paths) {
    const response = await fetch(`${origin}${API_ROOT}${path}`);
    text += await response.text();
    assert(response.ok, text);
  }
  assert(text.includes(word), `${page} came back empty`);
  return performance.now() - begunAt;
}
