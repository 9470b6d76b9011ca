import { type Extension, PGlite } from '@electric-sql/pglite';
import { syncOpenFile } from './sync';
import type { Failure } from './worker-messages';

/** The status that PGlite throws for an ordinary SQL error, after which PostgreSQL goes on. */
const SQL_ERROR_STATUS = 100;
const FATAL_MESSAGE = /\b(?:PANIC|FATAL): +(.*)/;

/** PostgreSQL's own cache, all of which is resident from the start. The system's file cache holds the rest. */
const CACHE = { site: '16MB', throwaway: '4MB' };

/** The PGlite internals that we patch. The version is pinned, and tests fail if a patch has no effect. */
interface Internals {
  _PostgresMainLoopOnce: () => void;
  NODEFS: {
    stream_ops: { fsync: (stream: { nfd: number }) => number };
    tryFSOperation: (operation: () => unknown) => unknown;
    convertNodeCode: (error: NodeJS.ErrnoException) => number | undefined;
  };
}

interface Watcher {
  readonly onDiskCall: () => void;
  /** Must end the thread. PGlite would swallow anything thrown, and then loop for good or never reply. */
  readonly fail: (failure: Failure) => never;
}

/** PGlite, made to sync to disk, and to end its thread where a PostgreSQL server would end its process. */
export class PatchedPGlite {
  /** The PANIC or FATAL message, which PostgreSQL writes only to its log. */
  private fatalMessage: string | null = null;
  /** PGlite's own errors have a number and no message. */
  private lastDiskError: string | null = null;

  constructor(private readonly watcher: Watcher) {}

  /** PGlite's own flags turn syncing off. */
  openDurably(dataDir: string): Promise<PGlite> {
    const flags = PGlite.defaultStartParams.filter((flag) => flag !== '-F');
    return this.open(dataDir, [...flags, '-c', 'wal_sync_method=fsync', '-c', `shared_buffers=${CACHE.site}`]);
  }

  openThrowaway(dataDir: string): Promise<PGlite> {
    return this.open(dataDir, [...PGlite.defaultStartParams, '-c', `shared_buffers=${CACHE.throwaway}`]);
  }

  private async open(dataDir: string, startParams: string[]): Promise<PGlite> {
    // An extension is the one way to get in before crash recovery, which must sync too.
    const patches: Extension = {
      name: 'patches',
      setup: (_database, options: { preRun: unknown[] }) =>
        Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, this.patch] } }),
    };
    const onStderr = (line: string): boolean => {
      this.fatalMessage ??= FATAL_MESSAGE.exec(line)?.[1] ?? null;
      return false;
    };
    return PGlite.create({ dataDir, startParams, extensions: { patches }, onStderr }).catch((error: unknown) => {
      // A file that cannot be read is at times reported only as faulty.
      if (this.fatalMessage && this.lastDiskError) this.fatalMessage += ` (${this.lastDiskError})`;
      return this.crash(error);
    });
  }

  /** PGlite reports success even if the last checkpoint failed. */
  async close(database: PGlite): Promise<void> {
    await database.close();
    if (this.fatalMessage !== null) this.crash(null);
  }

  readonly crash = (error: unknown): never => {
    const ownMessage = error instanceof Error ? error.message : this.lastDiskError;
    return this.watcher.fail({ reason: this.fatalMessage ?? ownMessage ?? 'PostgreSQL ended', isFinal: false });
  };

  private readonly patch = (internals: Internals): void => {
    const { _PostgresMainLoopOnce: runMessage, NODEFS: files } = internals;
    const { tryFSOperation } = files;
    internals._PostgresMainLoopOnce = () => {
      try {
        runMessage();
      } catch (error) {
        if ((error as { status?: number }).status !== SQL_ERROR_STATUS) this.crash(error);
        throw error;
      }
    };
    files.tryFSOperation = (operation) => tryFSOperation(() => this.callDisk(operation, files));
    files.stream_ops.fsync = ({ nfd }) => this.sync(nfd);
  };

  private callDisk(operation: () => unknown, files: Internals['NODEFS']): unknown {
    this.watcher.onDiskCall();
    try {
      return operation();
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException;
      if (error.syscall === undefined || error.code === 'ENOENT') throw error;
      this.lastDiskError = error.message;
      // PGlite takes a file that it cannot look up for missing, and makes it anew. An unknown error it takes for success.
      if (error.syscall === 'lstat' || files.convertNodeCode(error) === undefined) this.crash(error);
      throw error;
    }
  }

  private sync(descriptor: number): number {
    this.watcher.onDiskCall();
    try {
      syncOpenFile(descriptor);
      return 0;
    } catch (error) {
      // The system may drop what it failed to write and still show it to readers, so a second try could falsely succeed.
      return this.watcher.fail({ reason: `the disk failed to sync (${(error as Error).message})`, isFinal: true });
    }
  }
}
