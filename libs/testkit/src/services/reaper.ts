import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

interface Leftovers {
  readonly processes: readonly (readonly [pid: number, signal: NodeJS.Signals])[];
  readonly folders: readonly string[];
}

/** Reads lists of leftovers, one a line. Its input ends when the tests' process does, and it clears the last list. */
const REAPER = `
  let last = '';
  const signal = (pid, name) => { try { return process.kill(pid, name); } catch { return false; } };
  require('node:readline').createInterface(process.stdin).on('line', (line) => (last = line)).on('close', async () => {
    const { processes, folders } = JSON.parse(last);
    for (const [pid, name] of processes) signal(pid, name);
    for (let wait = 0; wait < 50 && processes.some(([pid]) => signal(pid, 0)); wait++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    for (const folder of folders) require('node:fs').rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });`;

let reaper: Socket | null = null;

/** No hook runs when tests are killed or interrupted, so a separate process waits to end their children and remove their folders. */
export function tellReaper(leftovers: Leftovers): void {
  reaper ??= startReaper();
  reaper.write(`${JSON.stringify(leftovers)}\n`);
  if (leftovers.processes.length + leftovers.folders.length > 0) return;
  reaper.end();
  reaper = null;
}

function startReaper(): Socket {
  const child = spawn(process.execPath, ['-e', REAPER], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  child.unref();
  return (child.stdin as Socket).unref();
}
