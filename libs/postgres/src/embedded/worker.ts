import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { unpackBlankCluster } from './blank-cluster';
import { PatchedPGlite } from './patched-pglite';
import type { FromWorker, ToWorker, WorkerSetup } from './worker-messages';

/** The wire protocol's Sync message, which ends a statement that was left half sent. */
const SYNC = Uint8Array.of('S'.charCodeAt(0), 0, 0, 0, 4);

/** PGlite has one session for all connections, so a new one would inherit a transaction, statements and locks. */
async function resetSession(database: PGlite): Promise<void> {
  await replyTo(SYNC, database);
  if (database.isInTransaction()) await database.exec('rollback');
  await database.exec('discard all');
}

/** Not `execProtocolRaw`, which also parses each reply and keeps it for as long as the database is open. */
async function replyTo(request: Uint8Array, database: PGlite): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  // Each piece is a window on memory that PGlite reuses.
  await database.execProtocolRawStream(request, { onRawData: (piece) => pieces.push(piece.slice()) });
  // A copy, since a small Buffer shares a pool, all of which would be posted.
  return new Uint8Array(Buffer.concat(pieces));
}

/** Answers requests in order. */
function serve(port: MessagePort, { dataDir, isThrowaway, progress }: WorkerSetup): void {
  const post = (message: FromWorker): void => port.postMessage(message);
  const pglite = new PatchedPGlite({
    onDiskCall: () => void Atomics.add(progress, 0, 1),
    fail(failure) {
      post(failure);
      // In a worker this ends only the thread, and nothing can catch it.
      process.exit(1);
    },
  });

  async function open(): Promise<PGlite> {
    if (!existsSync(dataDir)) await unpackBlankCluster(dataDir);
    // We hold the folder's lock. A start that was cut short can leave this file empty, which PostgreSQL refuses.
    rmSync(join(dataDir, 'postmaster.pid'), { force: true });
    const database = await (isThrowaway ? pglite.openThrowaway(dataDir) : pglite.openDurably(dataDir));
    post('ready');
    return database;
  }

  async function answer(request: ToWorker, database: PGlite): Promise<PGlite> {
    if (request) {
      // Only a connection's first message begins with a zero byte.
      if (request[0] === 0) await resetSession(database);
      post(await replyTo(request, database));
    } else {
      await pglite.close(database);
      port.close();
    }
    return database;
  }

  let queue = open().catch(pglite.crash);
  port.on('message', (request: ToWorker) => {
    queue = queue.then((database) => answer(request, database)).catch(pglite.crash);
  });
}

if (parentPort) serve(parentPort, workerData as WorkerSetup);
