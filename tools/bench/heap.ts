import assert from 'node:assert';
import { once } from 'node:events';
import type { TestServer } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';

export const INSPECTABLE = { NODE_OPTIONS: '--inspect=127.0.0.1:0' };

/** What a node that was started {@link INSPECTABLE} still holds after a full collection, through Node's own inspector. */
export async function liveHeapMiB(node: TestServer): Promise<number> {
  const address = /ws:\/\/127\.0\.0\.1\S+/.exec(node.process.stderr)?.[0];
  assert(address, 'The node has no inspector');
  const inspector = new WebSocket(address);
  await once(inspector, 'open');
  const call = async (method: string): Promise<{ usedSize: number }> => {
    inspector.send(JSON.stringify({ id: 1, method }));
    const [text] = (await once(inspector, 'message')) as [Buffer];
    return (JSON.parse(text.toString()) as { result: { usedSize: number } }).result;
  };
  await call('HeapProfiler.collectGarbage');
  const { usedSize } = await call('Runtime.getHeapUsage');
  inspector.close();
  return usedSize / 2 ** 20;
}
