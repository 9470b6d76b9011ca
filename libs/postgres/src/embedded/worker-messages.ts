export interface Files {
  readonly dataDir: string;
  readonly isThrowaway: boolean;
}

export interface WorkerSetup extends Files {
  /** One shared counter, which the worker raises at each call to the disk. It tells a slow worker from a hung one. */
  readonly progress: Int32Array;
}

/** Why a worker ended. */
export interface Failure {
  readonly reason: string;
  /** Whether it is unsafe for this process to open the database again. */
  readonly isFinal: boolean;
}

/** A piece of PostgreSQL's wire protocol, or null to close the database. */
export type ToWorker = Uint8Array | null;

/** 'ready' once, then one reply to each request, in order. A failure is the last message. */
export type FromWorker = 'ready' | Uint8Array | Failure;
