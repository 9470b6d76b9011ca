import { Injectable } from '@nestjs/common';
import { logFault } from '../log';

/** About a third of a millisecond of writing to sockets. */
const TASKS_AT_ONCE = 20;

/** Does what a crowd needs a little at a time, so that commands are read and answered in between. */
@Injectable()
export class FanOut {
  private readonly waiting = new Set<() => void>();
  private isRunning = false;

  /** A task that is waiting already keeps its place, and runs once. */
  add(task: () => void): void {
    this.waiting.add(task);
    if (this.isRunning) return;
    this.isRunning = true;
    const tasks = this.waiting.values();
    setImmediate(() => this.runSome(tasks));
  }

  /** Resolves when it is the caller's turn. */
  turn(): Promise<void> {
    return new Promise((resolve) => this.add(resolve));
  }

  private runSome(tasks: Iterator<() => void, undefined>): void {
    for (let count = 0; count < TASKS_AT_ONCE; count++) {
      const task = tasks.next().value;
      if (!task) {
        this.isRunning = false;
        return;
      }
      this.waiting.delete(task);
      try {
        task();
      } catch (error) {
        logFault(error);
      }
    }
    setImmediate(() => this.runSome(tasks));
  }
}
