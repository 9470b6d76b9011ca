import assert from 'node:assert';
import { once } from 'node:events';
import type { Profiler } from 'node:inspector';
import type { TestServer } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';

// Heap and CPU figures come through Node's inspector, so that the server needs no code of the benchmark's.

export const INSPECTABLE = { NODE_OPTIONS: '--inspect=127.0.0.1:0' };

type Call = <Result>(method: string, params?: object) => Promise<Result>;

/** What a node still holds after a full collection. */
export function liveHeapMiB(node: TestServer): Promise<number> {
  return inspect(node, async (call) => {
    await call('HeapProfiler.collectGarbage');
    return (await call<{ usedSize: number }>('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  });
}

export function profileDuring(node: TestServer, work: () => Promise<unknown>): Promise<Profiler.Profile> {
  return inspect(node, async (call) => {
    await call('Profiler.enable');
    await call('Profiler.start');
    await work();
    return (await call<Profiler.StopReturnType>('Profiler.stop')).profile;
  });
}

async function inspect<Result>(node: TestServer, use: (call: Call) => Promise<Result>): Promise<Result> {
  const address = /ws:\/\/127\.0\.0\.1\S+/.exec(node.process.stderr)?.[0];
  assert(address, 'The node was not started with an inspector');
  const socket = new WebSocket(address);
  await once(socket, 'open');
  const result = await use(async <Answer>(method: string, params = {}) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const [text] = (await once(socket, 'message')) as [Buffer];
    return (JSON.parse(text.toString()) as { result: Answer }).result;
  });
  socket.close();
  return result;
}
