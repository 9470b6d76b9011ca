import { existsSync, mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { refuseForeignCluster } from './cluster-version';
import { lockFolder } from './folder-lock';
import { type EmbeddedListener, Supervisor } from './supervisor';

/** Queries take turns on the one connection, so a long wait is a queue and not an outage. */
const QUEUE_TIMEOUT_MS = 30_000;
export const CLUSTER_FOLDER = 'postgres';

export interface EmbeddedLocation extends EmbeddedListener {
  readonly folder: string;
  /** The built form of worker.ts. */
  readonly workerFile: string;
  /** Called before the slow first set-up of a folder. */
  readonly onCreating?: () => void;
  /** Takes each connection that another process makes with `callHolder`. */
  readonly onCaller?: (socket: Socket) => void;
  /** For a copy that is read once. It is never synced to disk, which would hold up the site's own syncs. */
  readonly isThrowaway?: boolean;
}

interface Embedded {
  readonly options: { username: string; database: string; poolSize: number; extra: Record<string, unknown> };
  readonly stop: () => Promise<void>;
}

export function hasEmbedded(folder: string): boolean {
  return existsSync(join(folder, CLUSTER_FOLDER));
}

/** Runs PGlite in a worker, and gives the options with which the ordinary pg driver talks to it. */
export async function startEmbedded(location: EmbeddedLocation): Promise<Embedded> {
  const dataDir = join(location.folder, CLUSTER_FOLDER);
  refuseForeignCluster(dataDir);
  // The folder holds seeds and hands, so only its owner may read it.
  mkdirSync(location.folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(location.folder, location.onCaller);
  if (!hasEmbedded(location.folder)) location.onCreating?.();

  const supervisor = new Supervisor(
    location.workerFile,
    { dataDir, isThrowaway: location.isThrowaway ?? false },
    location,
  );
  try {
    await supervisor.start();
  } catch (error) {
    unlock();
    throw error;
  }

  const extra = {
    stream: () => supervisor.newSocket(),
    ssl: false,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: QUEUE_TIMEOUT_MS,
  };
  return {
    options: { username: 'postgres', database: 'postgres', poolSize: 1, extra },
    async stop() {
      await supervisor.stop();
      unlock();
    },
  };
}
