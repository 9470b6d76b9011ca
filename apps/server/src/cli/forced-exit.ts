import type { Worker } from 'node:worker_threads';
import { logWarning } from '../platform/log';

/** Shutdown is quick unless the database hangs. Cutting it short loses nothing that was acknowledged. */
const SHUTDOWN_TIMEOUT_MS = 20_000;
const THREAD_EXIT_TIMEOUT_MS = 5000;

const threads = new Set<Worker>();
process.on('worker', (thread) => threads.add(thread.once('exit', () => threads.delete(thread))));

/** Exits with 1. `process.exit` waits for every thread, so SIGKILL follows in case one is stuck in disk I/O. */
export function forceExit(): void {
  process.exitCode = 1;
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), THREAD_EXIT_TIMEOUT_MS);
  // Without their exit listeners, the threads' pools start no replacements.
  void Promise.all([...threads].map((thread) => thread.removeAllListeners('exit').terminate())).then(() =>
    process.exit(1),
  );
}

/** Forces an exit if shutdown takes too long, as it does when the database hangs. */
export function setShutdownDeadline(): void {
  setTimeout(() => {
    logWarning(`Still not stopped after ${SHUTDOWN_TIMEOUT_MS / 1000} s, so ending now.`);
    forceExit();
  }, SHUTDOWN_TIMEOUT_MS).unref();
}
