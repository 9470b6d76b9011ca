import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import {
  cleanUp,
  freePort,
  requireProgram,
  startChild,
  startPostgres,
  startServer,
  temporaryFolder,
  waitFor,
} from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import { NO_LIMITS } from './support/databases';
import { dealToGuests, DRAW } from './support/matches';
import { expectProblem, request, Visitor } from './support/visitor';

const CADDYFILE = join(__dirname, '../../../deploy/Caddyfile');
const METRICS_TOKEN = 'for-these-tests-only';

const askForMetrics = ({ origin }) =>
  fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });

/** Connects through the proxy until it picks this node. */
function socketAt(node, person) {
  const count = async () => Number(/^crumbtrail_sockets (\d+)/m.exec(await (await askForMetrics(node)).text())[1]);
  return waitFor('a socket at that node', async () => {
    const before = await count();
    const socket = await person.connect();
    return (await count()) > before && socket;
  });
}

/** The stack's own configuration, but on free loopback ports, and with certificates that Caddy signs itself. */
async function startProxy(site, nodes) {
  const [folder, port, securePort] = [temporaryFolder(), await freePort(), await freePort()];
  const local = `default_bind 127.0.0.1\nhttp_port ${port}\nhttps_port ${securePort}\nlocal_certs`;
  writeFileSync(join(folder, 'Caddyfile'), readFileSync(CADDYFILE, 'utf8').replace(/^{$/m, `{\n${local}`));
  const env = {
    ...{ HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
    ...{ SITE: site ?? `:${port}`, NODES: nodes.map((node) => `127.0.0.1:${node.port}`).join(' ') },
  };
  const child = startChild(requireProgram('caddy'), ['run', '--config', 'Caddyfile'], { cwd: folder, env });
  await waitFor('the proxy to start', () => {
    if (child.status !== null) throw new Error(child.stderr);
    return child.stderr.includes('serving initial configuration');
  });
  return { origin: `http://127.0.0.1:${port}`, port, securePort, folder };
}

describe('Caddy with the stack’s configuration, before two nodes', () => {
  let nodes, proxy;
  beforeAll(async () => {
    const { url } = await startPostgres();
    const env = { ...NO_LIMITS.env, CRUMBTRAIL_TRUSTED_PROXIES: '127.0.0.1', CRUMBTRAIL_METRICS_TOKEN: METRICS_TOKEN };
    nodes = await Promise.all([0, 1].map(() => startServer({ databaseUrl: url, env })));
  });
  beforeEach(async () => {
    await Promise.all(nodes.map((node) => node.restartIfStopped()));
    // A new one, since a proxy shuns a node for a while after it has failed.
    proxy = await startProxy(null, nodes);
  });
  afterAll(cleanUp);

  it('keeps the nodes’ metrics from the outside', async () => {
    const answers = await Promise.all([nodes[0], proxy].map(askForMetrics));
    expect(answers.map(({ status }) => status)).toEqual([200, 404]);
  });

  it('serves HTTPS for a domain, with sockets that a cookie signs in to, and sends HTTP there', async () => {
    const { origin, securePort, folder } = await startProxy('localhost', nodes);
    const rootFile = join(folder, 'caddy/pki/authorities/local/root.crt');
    await waitFor('a root certificate', () => existsSync(rootFile));
    const host = `localhost:${securePort}`;
    const tls = { ca: readFileSync(rootFile), servername: 'localhost', headers: { host } };
    const [answer] = await waitFor('a certificate', () =>
      once(get(`https://127.0.0.1:${securePort}/healthz`, tls), 'response').catch(() => null),
    );
    expect(answer.resume().statusCode).toBe(200);

    const { mover, match } = await dealToGuests(proxy);
    const headers = { host, origin: `https://${host}`, cookie: `crumbtrail=${mover.token}` };
    const socket = new WebSocket(`wss://127.0.0.1:${securePort}/api/v1/ws`, { ...tls, headers });
    await once(socket, 'open');
    socket.send(JSON.stringify({ event: 'watch', data: { match, after: 0, legal: true } }));
    const [frame] = await once(socket, 'message');
    socket.terminate();
    expect(JSON.parse(frame).data.legal).toContainEqual(DRAW);

    const moved = await fetch(`${origin}/lobby`, { redirect: 'manual' });
    expect([moved.status, moved.headers.get('location')]).toEqual([308, expect.stringMatching(/^https:.*\/lobby$/)]);
  });

  it('plays on when a node dies, and answers as the API does when both have', async () => {
    const { mover, match, prompt, seq } = await dealToGuests(proxy);
    const [doomed, survivor] = [await socketAt(nodes[0], mover), await socketAt(nodes[1], mover)];
    await nodes[0].kill();
    await doomed.closed();
    await survivor.watch(match, { after: seq });

    for (let read = 0; read < 10; read++) expect((await mover.view(match)).seq).toBe(seq);
    const acknowledged = await (await mover.connect()).command(match, request(prompt, DRAW));
    expect(acknowledged.event).toBe('ack');
    await survivor.until('events', ({ events }) => events.at(-1)?.seq === acknowledged.data.seq);

    await nodes[1].kill();
    expectProblem(await new Visitor(proxy).call('GET', '/keys'), 503, 'unavailable');
  });
});
