import { Refused } from './refused';

const MAX_KEYS = 50_000;

/** The size and refill of a token bucket, wherever it is kept. A bucket's debt is the time until it is full again. */
export class Rate {
  refusals = 0;

  constructor(
    private readonly subject: string,
    readonly burst: number,
    readonly refillMs: number,
  ) {}

  /** Whether a bucket with this debt has a token. If not, that counts as a refusal. */
  admits(debtMs: number): boolean {
    if (debtMs <= (this.burst - 1) * this.refillMs) return true;
    this.refusals++;
    return false;
  }

  refusal(debtMs: number): Refused {
    const retryAfterMs = Math.max(Math.ceil(debtMs - (this.burst - 1) * this.refillMs), 1);
    return new Refused('rate-limited', `Too many ${this.subject}. Wait, then try again.`, { retryAfterMs });
  }
}

/** A token bucket for each key, in this node's memory. */
export class RateLimit extends Rate {
  /** When each key's bucket will be full again. A full bucket needs no entry. */
  private readonly fullAt = new Map<string, number>();

  /** Throws if the key has nothing left to spend. */
  take(key: string): void {
    if (!this.tryToTake(key)) throw this.refusal(this.debtMs(key, performance.now()));
  }

  tryToTake(key: string): boolean {
    if (this.burst === Infinity) return true;
    const now = performance.now();
    const debtMs = this.debtMs(key, now);
    if (!this.admits(debtMs)) return false;
    this.setFullAt(key, now + debtMs + this.refillMs);
    return true;
  }

  /** Takes a token for this work, and returns it if the work fails through an outage or an internal error. */
  async charge<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    this.take(key);
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refused)) this.giveBack(key);
      throw error;
    }
  }

  /** Charges a cost that is known only afterwards, and may overdraw. Returns the milliseconds until the overdraft is repaid. */
  spend(key: string, amount: number): number {
    if (this.burst === Infinity) return 0;
    const now = performance.now();
    const debtMs = this.debtMs(key, now) + amount * this.refillMs;
    this.setFullAt(key, now + debtMs);
    return Math.max(debtMs - this.burst * this.refillMs, 0);
  }

  giveBack(key: string): void {
    const fullAt = this.fullAt.get(key);
    if (fullAt !== undefined) this.fullAt.set(key, fullAt - this.refillMs);
  }

  private setFullAt(key: string, time: number): void {
    this.fullAt.delete(key);
    this.fullAt.set(key, time);
    if (this.fullAt.size > MAX_KEYS) this.fullAt.delete(this.fullAt.keys().next().value ?? key);
  }

  private debtMs(key: string, now: number): number {
    return Math.max((this.fullAt.get(key) ?? 0) - now, 0);
  }
}

/** How many of something each key may hold at once. */
export class CountLimit {
  refusals = 0;
  private readonly held = new Map<string, number>();

  constructor(
    private readonly subject: string,
    private readonly most: number,
  ) {}

  /** Throws if the key is at its limit. Returns a release function, to be called once. */
  hold(key: string): () => void {
    const count = this.held.get(key) ?? 0;
    if (count >= this.most) {
      this.refusals++;
      throw new Refused('rate-limited', `There may be at most ${this.most} ${this.subject}. End one first.`);
    }
    this.held.set(key, count + 1);
    return () => {
      const left = (this.held.get(key) ?? 1) - 1;
      if (left > 0) this.held.set(key, left);
      else this.held.delete(key);
    };
  }
}
