import assert from 'node:assert';
import { once } from 'node:events';
import { itemAt } from '@crumbtrail/engine';
import { API_ROOT } from '@crumbtrail/protocol';
import { type TestServer, waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import { formatNumber, median, table } from '../figures';
import { SIGNED_IN, siteFilledBy } from '../history';
import type { Person } from '../neighbour/scene';
import { makeMany } from '../node';
import { game } from '../party';
import type { Measure } from '../plan';
import { MEASURED, populationOf } from '../population';
import { progress } from '../progress';

const FEW = 10_000;
const READS_IN_ROUND = 40;
/** With more, a node reuses its list for a while, and the database would not be measured. */
const ONLINE = 100;

const person = (number: number): Person => itemAt(SIGNED_IN.accounts, number);
const [frequent, moderator, host, visitor] = [person(0), person(MEASURED.moderator), person(2), person(3)];

interface Site {
  readonly node: TestServer;
  /** A table that is gathering, with a message in its chat. */
  readonly tableId: string;
}

type Call = readonly [caller: Person, method: string, path: string, body?: object];

/** What each step asks for, and a word that a full answer has. */
const STEPS: Readonly<Record<string, { calls: (site: Site) => Call[]; word: string }>> = {
  'Who is online': { calls: () => [[visitor, 'GET', '/online']], word: frequent.name },
  'List blocks': { calls: () => [[visitor, 'GET', '/me/blocks']], word: 'Player14' },
  'Block, list, unblock': {
    calls: () => [
      [visitor, 'PUT', `/me/blocks/${frequent.name}`],
      [visitor, 'GET', '/me/blocks'],
      [visitor, 'DELETE', `/me/blocks/${frequent.name}`],
    ],
    word: frequent.name,
  },
  'Sit and read chat, past blocks': {
    calls: ({ tableId }) => [
      [visitor, 'POST', `/tables/${tableId}/seats`],
      [visitor, 'GET', `/tables/${tableId}/chat`],
      [visitor, 'DELETE', `/tables/${tableId}/seats/1`],
    ],
    word: 'Welcome',
  },
  'Tournament standings': { calls: () => [[visitor, 'GET', `/tournaments/${MEASURED.tournament}`]], word: 'Player' },
  'League standings': { calls: () => [[visitor, 'GET', `/leagues/${MEASURED.league}`]], word: 'Player' },
  'Moderator’s person page': { calls: () => [[moderator, 'GET', `/people/${frequent.id}`]], word: '"isCrowded":true' },
};

/** Whether many accounts slow anything. Two sites, one with ten times the other's people, are asked in turns. */
export const accounts: Measure = async (services, plan) => {
  const sizes = [Math.min(FEW, Math.ceil(plan.accounts / 10)), plan.accounts];
  assert(itemAt(sizes, 0) >= ONLINE, `--accounts must be at least ${ONLINE * 10}.`);
  const rows: (string | number)[][] = [];
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    const sites = [];
    for (const size of sizes) {
      progress(`${name}: storing ${formatNumber(size)} accounts`);
      const database = name === 'PostgreSQL' ? await services.newDatabase() : null;
      const node = await siteFilledBy(populationOf(size), database);
      sites.push({ database, node, sockets: await bringOnline(node), tableId: await openTable(node) });
    }
    for (const [title, { calls, word }] of Object.entries(STEPS)) {
      const times = sites.map((): number[] => []);
      for (let count = 0; count < plan.rounds * READS_IN_ROUND; count++)
        for (const [index, site] of sites.entries())
          itemAt(times, index).push(await time(site.node, calls(site), word));
      const medians = times.map(median);
      rows.push([name, title, ...medians, itemAt(medians, 1) / itemAt(medians, 0)]);
    }
    for (const { node, database, sockets } of sites) {
      for (const socket of sockets) socket.terminate();
      await node.stop();
      await database?.drop();
    }
  }
  return table(
    'Median milliseconds, by the number of accounts',
    ['', '', ...sizes.map(formatNumber), '× as long'],
    rows,
  );
};

async function bringOnline(node: TestServer): Promise<WebSocket[]> {
  const sockets = await makeMany(ONLINE, async (number) => {
    const socket = new WebSocket(`${node.origin.replace('http', 'ws')}${API_ROOT}/ws`, {
      headers: bearerOf(person(number)),
    });
    await once(socket, 'open');
    return socket;
  });
  // The very last hides.
  const last = person(ONLINE - 2);
  await waitFor('everyone to be listed', async () =>
    (await ask(node, [visitor, 'GET', `/online?name=${last.name}`])).includes(last.name),
  );
  return sockets;
}

async function openTable(node: TestServer): Promise<string> {
  const { id } = JSON.parse(await ask(node, [host, 'POST', '/tables', { game: game.id, seats: 4 }])) as { id: string };
  await ask(node, [host, 'POST', `/tables/${id}/chat`, { text: 'Welcome' }]);
  return id;
}

async function time(node: TestServer, calls: readonly Call[], word: string): Promise<number> {
  const begunAt = performance.now();
  let text = '';
  for (const call of calls) text += await ask(node, call);
  assert(text.includes(word), `${itemAt(calls, 0)[2]} came back without ${word}`);
  return performance.now() - begunAt;
}

async function ask({ origin }: TestServer, [caller, method, path, body]: Call): Promise<string> {
  const response = await fetch(`${origin}${API_ROOT}${path}`, {
    method,
    headers: bearerOf(caller),
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  assert(response.ok, `${method} ${path}: ${text}`);
  return text;
}

function bearerOf({ token }: Person): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}
