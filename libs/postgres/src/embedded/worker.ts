import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

/** The part of PGlite's insides that we patch. The version is pinned, and a test counts the syncs. */
interface FileLayer {
  NODEFS: { stream_ops: { fsync: (stream: { nfd?: number }) => number } };
}

/** Sets the database up aside and moves it into place, so that an interrupted first start leaves no half of one. */
async function create(dataDir: string): Promise<void> {
  const draft = `${dataDir}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ dataDir: draft })).close();
  syncTree(draft);
  renameSync(draft, dataDir);
  syncPath(dirname(dataDir));
}

/** PGlite never syncs by default: it starts PostgreSQL with -F, and its file layer ignores fsync. */
async function openDurably(dataDir: string): Promise<PGlite> {
  const startParams = [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'];
  const database = await PGlite.create({ dataDir, startParams });
  (database.Module as unknown as FileLayer).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  // Crash recovery ran before the patch was in place.
  syncTree(dataDir);
  return database;
}

function syncTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}

function syncPath(path: string): void {
  // Windows can sync neither a folder nor a file opened for reading.
  if (process.platform === 'win32') return;
  const file = openSync(path, 'r');
  fsyncSync(file);
  closeSync(file);
}

/** Not `execProtocolRaw`, which also parses each reply and keeps it for as long as the database is open. */
async function replyTo(request: Uint8Array, database: PGlite): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  // Each piece is a window on memory that PGlite reuses.
  await database.execProtocolRawStream(request, { onRawData: (piece) => pieces.push(piece.slice()) });
  // A copy, since a small Buffer shares a pool, all of which would be posted.
  return new Uint8Array(Buffer.concat(pieces));
}

/** Answers requests in order. Null means stop. A failure is left unhandled, which ends the process. */
async function serve(port: MessagePort, dataDir: string): Promise<void> {
  if (!existsSync(dataDir)) await create(dataDir);
  const database = await openDurably(dataDir);
  let queue = Promise.resolve();
  port.on('message', (request: Uint8Array | null) => {
    queue = queue.then(async () => {
      if (request) return port.postMessage(await replyTo(request, database));
      await database.close();
      port.close();
    });
  });
  port.postMessage('ready');
}

if (parentPort) void serve(parentPort, workerData as string);
