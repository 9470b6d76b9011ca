import assert from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_ROOT } from '@crumbtrail/protocol';
import type { TestServer } from '@crumbtrail/testkit/services';
import { quantile, formatNumber, table } from '../figures';
import { SIGNED_IN, siteWithHistory } from '../history';
import { type Endpoint, send } from '../neighbour/call';
import type { Answers, Flood } from '../neighbour/flood';
import { FLOODS } from '../neighbour/floods';
import { Scene, SETTINGS } from '../neighbour/scene';
import { Party } from '../party';
import type { Measure, Plan } from '../plan';
import { untilIdle } from '../processes';
import { progress } from '../progress';

/** A socket may send 2,000 frames at once and then 200 a second, and a user may have 100 sockets. */
const INTENSITY = { connections: 200, sockets: 100, burst: 2000 };
const WARM_UP_MS = 10_000;
const PAUSE_MS = 8;
const WORST_SHOWN = 8;

/** The p99 of a move by socket, of one by HTTP, and of the home page. */
type Times = readonly [socket: number, http: number, page: number];

/** What one visitor, under the default limits, can do to the others. Those who play by HTTP even share their address. */
export const neighbour: Measure = async (services, plan) => {
  const reports = [];
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    const database = name === 'PostgreSQL' ? await services.newDatabase() : null;
    const node = await siteWithHistory(SIGNED_IN.matches, database, { ...SETTINGS, CRUMBTRAIL_RATE_LIMITS: 'on' });
    reports.push(await report(name, node, plan));
    assert.doesNotMatch(node.process.stderr, /Error/, 'The node logged a fault');
    await node.stop();
    await database?.drop();
  }
  return reports.join('\n');
};

async function report(database: string, node: TestServer, plan: Plan): Promise<string> {
  const scene = new Scene(node.port, SIGNED_IN.accounts);
  const bystanders = new Bystanders(node, await Party.gather([node.origin]), await Party.gather([node.origin]));
  const ms = plan.seconds * 1000;
  let floods = 0;
  const nextEndpoint = (): Endpoint => ({ port: node.port, localAddress: `127.2.0.${++floods}` });
  await bystanders.during(() => sleep(WARM_UP_MS), nextEndpoint());
  const { times: baseline } = await bystanders.during(() => sleep(2 * ms), nextEndpoint());

  const rows: { name: string; growth: number; cells: (string | number)[] }[] = [];
  for (const [name, make] of Object.entries(FLOODS).filter(([candidate]) => plan.flood.test(candidate))) {
    const [what, endpoint] = [await make(scene), nextEndpoint()];
    const start = await prepareFlood(endpoint, what, ms);
    await untilIdle(node.process.pid);
    const { times, outcome: answers } = await bystanders.during(start, endpoint);
    assert(answers[what.wants], `The flood of ${name} never got ${what.wants}, but ${JSON.stringify(answers)}`);
    progress(`${database}, ${name}: ${times.map(formatNumber).join(', ')} ms; ${JSON.stringify(answers)}`);
    rows.push({ name, growth: Math.max(times[0] - baseline[0], times[1] - baseline[1]), cells: [...times] });
  }
  bystanders.leave();
  const worst = rows.sort((a, b) => b.growth - a.growth).slice(0, WORST_SHOWN);
  return table(
    `${database}: the bystanders' p99 in ms, beside the ${worst.length} worst of ${rows.length} floods`,
    ['', 'move by socket', 'move by HTTP', 'home page', 'moves grow by'],
    [['No flood', ...baseline, '–'], ...worst.map(({ name, growth, cells }) => [name, ...cells, growth])],
  );
}

/** Returns a function that starts the flood. */
async function prepareFlood(endpoint: Endpoint, what: Flood, ms: number): Promise<() => Promise<Answers>> {
  const child = fork(resolve('dist/bench-flood-process.js'));
  await once(child, 'message');
  return () =>
    new Promise((done, fail) => {
      child.once('message', done).once('close', () => fail(new Error('The flood’s process ended.')));
      child.send([endpoint, what, { ...INTENSITY, ms }]);
    });
}

class Bystanders {
  constructor(
    private readonly node: TestServer,
    private readonly bySocket: Party,
    private readonly byHttp: Party,
  ) {}

  async during<Outcome>(
    flood: () => Promise<Outcome>,
    endpoint: Endpoint,
  ): Promise<{ times: Times; outcome: Outcome }> {
    let isOver = false;
    const agent = new Agent({ keepAlive: true });
    const p99Of = async (time: () => Promise<number>): Promise<number> => {
      const times = [];
      do {
        times.push(await time());
        await sleep(PAUSE_MS);
      } while (!isOver);
      return quantile(times, 0.99);
    };
    const play = async (party: Party, post?: Parameters<Party['play']>[0]): Promise<number> => {
      if (party.isOver) await party.watchMatch(await party.deal());
      return party.play(post);
    };
    const post = async (token: string, match: string, request: object): Promise<string> => {
      const path = `${API_ROOT}/matches/${match}/commands`;
      const { status, text } = await send(
        endpoint,
        { method: 'POST', path, token, body: JSON.stringify(request) },
        agent,
      );
      // A fast flood uses up the allowance of the address that they share. The wait counts towards the move's time.
      if (status === 429) {
        await sleep((JSON.parse(text) as { retryAfterMs: number }).retryAfterMs);
        return post(token, match, request);
      }
      assert.equal(status, 200, text);
      return text;
    };
    const openHomePage = async (): Promise<number> => {
      const begunAt = performance.now();
      await (await fetch(this.node.origin)).arrayBuffer();
      return performance.now() - begunAt;
    };
    // Bystanders are already at their tables, so their connections are open.
    await Promise.all([play(this.byHttp, post), openHomePage()]);
    const [socket, http, page, outcome] = await Promise.all([
      p99Of(() => play(this.bySocket)),
      p99Of(() => play(this.byHttp, post)),
      p99Of(openHomePage),
      flood().finally(() => (isOver = true)),
    ]);
    agent.destroy();
    return { times: [socket, http, page], outcome };
  }

  leave(): void {
    this.bySocket.leave();
    this.byHttp.leave();
  }
}
