import { messageOf } from '../command-errors';
import { logWarning } from '../log';
import { withTimeout } from './with-timeout';

const REUSE_MS = 500;

/** A database check that anybody can trigger. Its result is shared, so it runs at most twice a second. */
export class SharedCheck {
  private answer = Promise.resolve(false);
  private staleAt = -Infinity;
  private isFailing = false;

  constructor(
    private readonly name: string,
    private readonly query: () => Promise<unknown>,
  ) {}

  passes(): Promise<boolean> {
    if (performance.now() >= this.staleAt) {
      // No new check starts until this query ends, so that hung queries cannot fill the pool.
      this.staleAt = Infinity;
      this.answer = withTimeout(this.run()).then(Boolean);
    }
    return this.answer;
  }

  private async run(): Promise<boolean> {
    try {
      await this.query();
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) logWarning(`The database fails the check of ${this.name}: ${messageOf(error)}`);
      this.isFailing = true;
    }
    this.staleAt = performance.now() + REUSE_MS;
    return !this.isFailing;
  }
}
