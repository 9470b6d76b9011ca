import { Refused } from './refused';

const MAX_KEYS = 50_000;

/** A token bucket for each key. */
export class RateLimit {
  /** When each key's bucket will be full again. A full bucket needs no entry. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
  ) {}

  /** Throws if the key has nothing left to spend. */
  take(key: string): void {
    if (!this.tryToTake(key)) throw new Refused('rate-limited', 'Wait a moment, then try again.');
  }

  tryToTake(key: string): boolean {
    const now = Date.now();
    const debtMs = Math.max((this.fullAt.get(key) ?? 0) - now, 0);
    if (debtMs > (this.burst - 1) * this.refillMs) return false;
    this.fullAt.delete(key);
    this.fullAt.set(key, now + debtMs + this.refillMs);
    const [leastRecent] = this.fullAt.keys();
    if (this.fullAt.size > MAX_KEYS && leastRecent !== undefined) this.fullAt.delete(leastRecent);
    return true;
  }

  giveBack(key: string): void {
    const fullAt = this.fullAt.get(key);
    if (fullAt !== undefined) this.fullAt.set(key, fullAt - this.refillMs);
  }
}

/** Every limit on rates and counts. Each is far above what a room full of people can reach. */
export class Limits {
  readonly guestsByAddress: RateLimit;
  readonly signUpsByAddress: RateLimit;
  /** Wrong passwords and codes. The limit for a name alone is the loosest, since a stranger can use it up. */
  readonly guessesByNameAndAddress: RateLimit;
  readonly guessesByAddress: RateLimit;
  readonly guessesByName: RateLimit;
  readonly renamesByUser: RateLimit;
  readonly messagesByUser: RateLimit;
  readonly reportsByUser: RateLimit;
  readonly downloadsByUser: RateLimit;
  readonly findingsByUser: RateLimit;
  /** What is noted of one seat's connection. Beyond it, nothing is. */
  readonly observationsBySeat: RateLimit;
  readonly interruptionsByUser: RateLimit;
  readonly tablesByUser: RateLimit;
  /** Accepted commands are bounded by the rules, so only the others count. */
  readonly failedCommandsByUser: RateLimit;
  readonly watchesBySocket: number;
  readonly remarksBySeat: number;
  readonly disputesByUser: { readonly inMatch: number; readonly open: number };
  readonly coolsOffLeavers: boolean;
  readonly storedRefusalsBySeatAndPrompt: number | null;

  constructor(isOn: boolean) {
    const rate = (burst: number, refillMs: number): RateLimit => new RateLimit(isOn ? burst : Infinity, refillMs);
    this.guestsByAddress = rate(200, 500);
    this.signUpsByAddress = rate(40, 30_000);
    this.guessesByNameAndAddress = rate(10, 30_000);
    this.guessesByAddress = rate(60, 5000);
    this.guessesByName = rate(100, 10_000);
    this.renamesByUser = rate(20, 5000);
    this.messagesByUser = rate(15, 1000);
    this.reportsByUser = rate(10, 60_000);
    this.downloadsByUser = rate(5, 60_000);
    this.findingsByUser = rate(60, 1000);
    this.observationsBySeat = rate(100, 5000);
    this.disputesByUser = isOn ? { inMatch: 3, open: 10 } : { inMatch: Infinity, open: Infinity };
    this.coolsOffLeavers = isOn;
    this.interruptionsByUser = rate(20, 5000);
    this.tablesByUser = rate(60, 1000);
    this.failedCommandsByUser = rate(200, 50);
    this.remarksBySeat = isOn ? 60 : Infinity;
    this.watchesBySocket = isOn ? 100 : Infinity;
    this.storedRefusalsBySeatAndPrompt = isOn ? 32 : null;
  }
}
