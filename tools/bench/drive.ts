import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '@crumbtrail/testkit/services';
import type { NextMove, RunningServer } from './contender';
import { quantile } from './figures';
import { cpuMicroseconds } from './processes';
import { countBytesFrom } from './traffic';

/** CPU and bytes are for each command. */
export interface Measurement {
  readonly perSecond: number;
  readonly serverUs: number;
  readonly databaseUs: number;
  readonly bytes: number;
  readonly p50: number;
  readonly p99: number;
}

/** Every match moves again as soon as it can. Resolves with each command's time to its rivals. */
export async function atFullSpeed(rooms: readonly NextMove[], commands: number): Promise<number[]> {
  const times: number[] = [];
  let unsent = commands;
  await Promise.all(
    rooms.map(async (play) => {
      while (unsent-- > 0) times.push(await play());
    }),
  );
  return times;
}

/** Each match moves at even intervals, from a random start. One that falls behind moves again at once. */
export async function atFixedRate(rooms: readonly NextMove[], perSecond: number, seconds: number): Promise<number[]> {
  const times: number[] = [];
  const intervalMs = (rooms.length / perSecond) * 1000;
  const start = performance.now();
  await Promise.all(
    rooms.map(async (play) => {
      for (let due = Math.random() * intervalMs; due < seconds * 1000; due += intervalMs) {
        await sleep(Math.max(0, start + due - performance.now()));
        times.push(await play());
      }
    }),
  );
  return times;
}

/** `coolDownMs` lets a server finish its deferred work, so that this is counted too. */
export async function measure(
  running: Pick<RunningServer, 'servers' | 'databasePid' | 'ports'>,
  drive: () => Promise<number[]>,
  coolDownMs: number,
): Promise<Measurement> {
  const serverCpu = (): number => running.servers.reduce((sum, { pid }) => sum + cpuMicroseconds(pid), 0);
  const databaseCpu = (): number => (running.databasePid === null ? 0 : cpuMicroseconds(running.databasePid));
  const bytes = countBytesFrom(running.ports);
  const before = { server: serverCpu(), database: databaseCpu(), at: performance.now() };
  const times = await unlessAServerExits(running.servers, drive());
  const seconds = (performance.now() - before.at) / 1000;
  await sleep(coolDownMs);
  return {
    perSecond: times.length / seconds,
    serverUs: (serverCpu() - before.server) / times.length,
    databaseUs: (databaseCpu() - before.database) / times.length,
    bytes: bytes() / times.length,
    p50: quantile(times, 0.5),
    p99: quantile(times, 0.99),
  };
}

/** Rejects if a server exits, since its players would otherwise wait for ever. */
function unlessAServerExits<Result>(servers: readonly Child[], work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      const dead = servers.find(({ status }) => status !== null);
      if (dead) reject(new Error(`A server ended with ${dead.status}. ${dead.stderr}`));
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(watch));
  });
}
