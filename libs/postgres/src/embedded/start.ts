import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { lockFolder } from './folder-lock';
import { WorkerSocket } from './worker-socket';

/** Queries take turns on the one connection, so a long wait is a queue and not an outage. */
const TURN_TIMEOUT_MS = 30_000;
const CLUSTER_FOLDER = 'postgres';

interface Embedded {
  readonly options: { username: string; database: string; poolSize: number; extra: Record<string, unknown> };
  readonly stop: () => Promise<void>;
}

export function hasEmbedded(folder: string): boolean {
  return existsSync(join(folder, CLUSTER_FOLDER));
}

/** Runs PGlite in a worker, and gives the options with which the ordinary pg driver talks to it. */
export async function startEmbedded(location: {
  folder: string;
  workerFile: string;
  onCreating?: () => void;
}): Promise<Embedded> {
  // It holds seeds and hands, so it is for its owner's eyes only.
  mkdirSync(location.folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(location.folder);
  const dataDir = join(location.folder, CLUSTER_FOLDER);
  if (!hasEmbedded(location.folder)) location.onCreating?.();

  const worker = new Worker(location.workerFile, { workerData: dataDir });
  try {
    await once(worker, 'message');
  } catch (error) {
    unlock();
    throw error;
  }

  const extra = {
    stream: () => new WorkerSocket(worker),
    ssl: false,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: TURN_TIMEOUT_MS,
  };
  return {
    options: { username: 'postgres', database: 'postgres', poolSize: 1, extra },
    async stop() {
      worker.postMessage(null);
      await once(worker, 'exit');
      unlock();
    },
  };
}
