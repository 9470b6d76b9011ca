import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '@crumbtrail/testkit/services';

// Read from /proc, so that the servers need no code of the benchmark's.

const MICROSECONDS_IN_TICK = 10_000;
/** A node that uses less than this share of a core, for this long, has finished with what it was last sent. */
const IDLE = { share: 0.3, forMs: 250 };

/** User and system time of a process, its threads and its children, living or reaped. */
export function cpuMicroseconds(pid: number): number {
  try {
    const ticks = statusOf(pid).slice(11, 15).map(Number);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    const times = [...ticks.map((count) => count * MICROSECONDS_IN_TICK), ...children.map(Number).map(cpuMicroseconds)];
    return times.reduce((sum, time) => sum + time);
  } catch (error) {
    // A child that has just ended will count under its parent.
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return 0;
    throw error;
  }
}

export function untilIdle(pid: number): Promise<true> {
  return waitFor('the node to calm down', async () => {
    const before = cpuMicroseconds(pid);
    await sleep(IDLE.forMs);
    return cpuMicroseconds(pid) - before < IDLE.share * IDLE.forMs * 1000;
  });
}

export function parentOf(pid: number): number {
  return Number(statusOf(pid)[1]);
}

export function residentMiB(pid: number, when: 'now' | 'at most'): number {
  const field = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
  return Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The fields that follow the name. */
function statusOf(pid: number): string[] {
  const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
  return line.slice(line.lastIndexOf(')') + 2).split(' ');
}
