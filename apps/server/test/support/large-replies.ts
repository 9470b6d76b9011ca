import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DATABASE_WORKER } from './databases';

const HEAP_MB = 48;
const REPLIES = 25;
const SQL = Buffer.from("select repeat('x', 4000) from generate_series(1, 1000)\0");

/** Has the embedded database answer with twice as much text as its heap can hold. Gives the bytes that came. */
export async function readMoreThanItsHeap(dataFolder) {
  const worker = new Worker(DATABASE_WORKER, {
    workerData: { dataDir: join(dataFolder, 'postgres'), progress: new Int32Array(1) },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const query = Buffer.concat([Buffer.from('Q'), Buffer.alloc(4), SQL]);
  query.writeUInt32BE(query.length - 1, 1);
  try {
    await once(worker, 'message');
    let bytes = 0;
    for (let reply = 0; reply < REPLIES; reply++) {
      worker.postMessage(new Uint8Array(query));
      bytes += (await once(worker, 'message'))[0].length;
    }
    return bytes;
  } finally {
    await worker.terminate();
  }
}
