import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tellReaper } from './reaper';
import { waitFor } from './wait';

// Every process and folder that a test makes comes from here, so that none outlives the tests.

export interface Child {
  readonly pid: number;
  /** All that it has written so far. */
  readonly stdout: string;
  readonly stderr: string;
  /** Its exit code or the signal that ended it; null while it runs. */
  readonly status: number | NodeJS.Signals | null;
  ended(): Promise<number | NodeJS.Signals>;
  /** Signals it, if it still runs, and waits for its end. */
  end(signal: NodeJS.Signals): Promise<number | NodeJS.Signals>;
}

/** Each running child, with the signal that ends it at once. */
const children = new Map<Child, NodeJS.Signals>();
const folders = new Set<string>();
const removals: (() => Promise<unknown>)[] = [];

/** For a container. If the tests are killed, it falls to Testcontainers' own reaper. */
export function removeAtCleanUp(remove: () => Promise<unknown>): void {
  removals.push(remove);
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'crumbtrail-test-'));
  folders.add(folder);
  report();
  return folder;
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  if (folders.delete(folder)) report();
}

export function startChild(
  program: string,
  args: readonly string[],
  options: SpawnOptionsWithoutStdio,
  killSignal: NodeJS.Signals = 'SIGKILL',
): Child {
  const spawned = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  spawned.on('error', () => undefined);
  if (spawned.pid === undefined) throw new Error(`Cannot run ${program}`);
  const child: { -readonly [Key in keyof Child]: Child[Key] } = {
    pid: spawned.pid,
    stdout: '',
    stderr: '',
    status: null,
    ended: () => waitFor(`${program} to end`, () => child.status),
    end(signal) {
      spawned.kill(signal);
      return child.ended();
    },
  };
  // Unreferenced, so that a child which a test forgot cannot keep Jest from ending.
  spawned.unref();
  for (const stream of ['stdout', 'stderr'] as const) {
    (spawned[stream] as Socket).unref().setEncoding('utf8');
    spawned[stream].on('data', (text: string) => (child[stream] += text));
  }
  spawned.once('close', (code, signal) => {
    child.status = code ?? signal;
    children.delete(child);
    report();
  });
  children.set(child, killSignal);
  report();
  return child;
}

/** Ends every process and removes every folder and container that this test file has made. For `afterAll`. */
export async function cleanUp(): Promise<void> {
  await Promise.all([...children].reverse().map(([child, signal]) => child.end(signal)));
  for (const folder of folders) removeFolder(folder);
  await Promise.all(removals.splice(0).map((remove) => remove()));
}

function report(): void {
  tellReaper({ processes: [...children].map(([{ pid }, signal]) => [pid, signal]), folders: [...folders] });
}
