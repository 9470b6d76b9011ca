import { fork } from 'node:child_process';
import { resolve } from 'node:path';
import type { Person } from './neighbour/scene';

export type EntrantsRequest =
  | { readonly act: 'gather'; readonly port: number; readonly tournament: string; readonly people: readonly Person[] }
  | { readonly act: 'connect' | 'floor' | 'wait' | 'check in' };

/** By the wall clock: when each player was done, and when their table or match was stored. */
export interface Moments {
  readonly done: readonly number[];
  readonly stored?: readonly number[];
}

/** Controls the players in entrants-process.ts. */
export class Entrants {
  private readonly child = fork(resolve('dist/bench-entrants-process.js'));

  /** All act at once. */
  ask(request: EntrantsRequest): Promise<Moments> {
    this.child.send(request);
    return new Promise((done, fail) => {
      this.child.removeAllListeners('exit').once('exit', () => fail(new Error('The players’ process ended.')));
      this.child.once('message', (moments: Moments) => done(moments));
    });
  }

  leave(): void {
    this.child.disconnect();
  }
}
