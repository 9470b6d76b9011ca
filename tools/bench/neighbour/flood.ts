import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '@crumbtrail/engine';
import { SOCKET_PATH } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import { type Call, headersFor, type Endpoint, send } from './call';

/** How long to wait for the wanted answer, on a machine that the flood has slowed. */
const TIMEOUT_MS = 10_000;

/** The first few such pipelines are within the limit, and the rest are cut off. */
const PIPELINE_DEPTH = 100;
const MS_FOR_EACH_FRAME = 5;
/** Beyond this the node is not reading, and more would only fill our own memory. */
const MAX_UNSENT_BYTES = 2 ** 20;

/** What one visitor does over and over. `wants` is the answer which shows that the node did the work, and did not just refuse. */
export type Flood = { readonly wants: string | number } & (
  | { readonly kind: 'requests'; readonly calls: readonly Call[] }
  | { readonly kind: 'frames'; readonly token?: string; readonly frames: readonly string[] }
  | { readonly kind: 'upgrades'; readonly token: string }
  | { readonly kind: 'pipelines'; readonly path: string }
);

export interface Intensity {
  readonly connections: number;
  readonly sockets: number;
  /** Sent down a socket or a pipeline without waiting for answers. */
  readonly burst: number;
  /** With 0, each connection sends once. */
  readonly ms: number;
}

/** How often each status, or each frame's name, came back. */
export type Answers = Record<string, number>;

/** Resolves once its time is up and it has had the answer that it wants, without waiting for the answers that are still to come. */
export async function flood(
  endpoint: Endpoint,
  what: Flood,
  { connections, sockets, burst, ms }: Intensity,
): Promise<Answers> {
  const answers: Answers = {};
  const note = (answer: string | number): void => void (answers[answer] = (answers[answer] ?? 0) + 1);
  const stops: (() => void)[] = [];
  let isOver = false;
  const repeat = async (count: number, act: (index: number) => Promise<void>): Promise<void> => {
    let sent = 0;
    const work = async (): Promise<void> => {
      do await act(sent++).catch(() => note('cut off'));
      while (ms > 0 && !isOver);
    };
    const all = Promise.all(range(count).map(work));
    if (ms === 0) {
      await all;
      return;
    }
    await sleep(ms);
    await waitFor(`the answer ${what.wants}`, () => answers[what.wants], TIMEOUT_MS).catch(() => undefined);
  };
  const open = async (token?: string): Promise<WebSocket> => {
    const { port, localAddress } = endpoint;
    const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, { localAddress, headers: headersFor(token) });
    await once(socket, 'open');
    return socket.on('error', () => undefined);
  };

  if (what.kind === 'requests') {
    const agent = new Agent({ keepAlive: true });
    stops.push(() => agent.destroy());
    await repeat(connections, async (index) => {
      note((await send(endpoint, itemAt(what.calls, index % what.calls.length), agent)).status);
    });
  } else if (what.kind === 'upgrades') {
    await repeat(connections, async () => {
      (await open(what.token)).terminate();
      note(101);
    });
  } else if (what.kind === 'pipelines') {
    const request = `GET ${what.path} HTTP/1.1\r\nHost: a\r\n`;
    await repeat(connections, async () => {
      const socket = connect({ ...endpoint, host: '127.0.0.1' });
      socket.once('data', (head: Buffer) => note(head.toString('latin1', 9, 12)));
      socket.write(`${request}\r\n`.repeat(Math.min(burst, PIPELINE_DEPTH)) + `${request}Connection: close\r\n\r\n`);
      await once(socket, 'close');
    });
  } else {
    // The last flood's sockets may still count against the limit.
    const admitted = (): Promise<WebSocket> =>
      waitFor('a socket', () => open(what.token).catch(() => null), TIMEOUT_MS);
    const all = await Promise.all(range(sockets).map(admitted));
    for (const socket of all) {
      stops.push(() => socket.terminate());
      socket.on('message', (frame: Buffer) => note(frame.toString('latin1', 10, frame.indexOf('"', 10))));
    }
    await repeat(sockets, async (index) => {
      const socket = itemAt(all, index % sockets);
      for (let count = 0; count < burst && socket.bufferedAmount < MAX_UNSENT_BYTES; count++)
        socket.send(itemAt(what.frames, count % what.frames.length));
      await (ms > 0 ? sleep(burst * MS_FOR_EACH_FRAME) : once(socket, 'message'));
    });
  }
  isOver = true;
  for (const stop of stops) stop();
  return answers;
}
