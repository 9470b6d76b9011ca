import { type ChildProcess, fork } from 'node:child_process';
import { resolve } from 'node:path';

export type CrowdRequest = { readonly watch: string } | { readonly have: number };

/** Controls the spectators in crowd-process.ts. */
export class Crowd {
  private constructor(private readonly child: ChildProcess) {}

  static async gather(origin: string, size: number): Promise<Crowd> {
    const crowd = new Crowd(fork(resolve('dist/bench-crowd-process.js'), [origin, String(size)]));
    await crowd.nextReply();
    return crowd;
  }

  async watch(match: string): Promise<void> {
    await this.ask({ watch: match });
  }

  /** Resolves once every spectator has this many commits, with a sample of their delays in milliseconds. */
  untilAllHave(commits: number): Promise<number[]> {
    return this.ask({ have: commits });
  }

  leave(): void {
    this.child.disconnect();
  }

  private ask(request: CrowdRequest): Promise<number[]> {
    this.child.send(request);
    return this.nextReply();
  }

  private nextReply(): Promise<number[]> {
    return new Promise((done, fail) => {
      this.child.removeAllListeners('exit').once('exit', () => fail(new Error('The crowd’s process ended.')));
      this.child.once('message', (lagsMs: number[]) => done(lagsMs));
    });
  }
}
