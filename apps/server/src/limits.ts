import { Refused } from './refused';

const MAX_KEYS = 50_000;

/** A token bucket for each key. */
export class RateLimit {
  refusals = 0;
  /** When each key's bucket will be full again. A full bucket needs no entry. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    private readonly subject: string,
    private readonly burst: number,
    private readonly refillMs: number,
  ) {}

  /** Throws if the key has nothing left to spend. */
  take(key: string): void {
    if (this.tryToTake(key)) return;
    const retryAfterMs = Math.max(Math.ceil(this.debtMs(key, Date.now()) - (this.burst - 1) * this.refillMs), 1);
    throw new Refused('rate-limited', `Too many ${this.subject}. Wait, then try again.`, { retryAfterMs });
  }

  tryToTake(key: string): boolean {
    if (this.burst === Infinity) return true;
    const now = Date.now();
    const debtMs = this.debtMs(key, now);
    if (debtMs > (this.burst - 1) * this.refillMs) {
      this.refusals++;
      return false;
    }
    this.fullAt.delete(key);
    this.fullAt.set(key, now + debtMs + this.refillMs);
    if (this.fullAt.size > MAX_KEYS) this.fullAt.delete(this.fullAt.keys().next().value ?? key);
    return true;
  }

  giveBack(key: string): void {
    const fullAt = this.fullAt.get(key);
    if (fullAt !== undefined) this.fullAt.set(key, fullAt - this.refillMs);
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

  /** Throws if the key holds all that it may. Returns the way to let go, to be called once. */
  hold(key: string): () => void {
    const count = this.held.get(key) ?? 0;
    if (count >= this.most) {
      this.refusals++;
      throw new Refused('rate-limited', `There may be at most ${this.most} ${this.subject}. Close one first.`);
    }
    this.held.set(key, count + 1);
    return () => {
      const left = (this.held.get(key) ?? 1) - 1;
      if (left > 0) this.held.set(key, left);
      else this.held.delete(key);
    };
  }
}

/** Every limit on rates and counts. Each is far above what a room full of people can reach. */
export class Limits {
  readonly requestsByAddress: RateLimit;
  /** The routes that a program calls as fast as it can when it plays without a socket. */
  readonly playRequestsByAddress: RateLimit;
  /** A command that is accepted is given back. */
  readonly framesBySocket: RateLimit;
  readonly socketsByAddress: CountLimit;
  readonly socketsByUser: CountLimit;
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
  /** Faulty files count too, since reading one costs the same. */
  readonly uploadsByUser: RateLimit;
  readonly findingsByUser: RateLimit;
  /** What is noted of one seat's connection. Beyond it, nothing is. */
  readonly observationsBySeat: RateLimit;
  readonly interruptionsByUser: RateLimit;
  readonly tablesByUser: RateLimit;
  /** Accepted commands are bounded by the rules, so only the others count. */
  readonly failedCommandsByUser: RateLimit;
  readonly watchesBySocket: number;
  readonly openTablesByUser: number;
  readonly cardSetsByUser: number;
  readonly remarksBySeat: number;
  readonly disputesByUser: { readonly inMatch: number; readonly open: number };
  readonly coolsOffLeavers: boolean;
  readonly storedRefusalsBySeatAndPrompt: number | null;

  constructor(isOn: boolean) {
    const rate = (subject: string, burst: number, refillMs: number): RateLimit =>
      new RateLimit(subject, isOn ? burst : Infinity, refillMs);
    this.requestsByAddress = rate('requests from this address', 3000, 4);
    this.playRequestsByAddress = rate('requests about tables and matches from this address', 30_000, 0.25);
    this.framesBySocket = rate('frames on this socket', 2000, 5);
    this.socketsByAddress = new CountLimit('sockets from one address', isOn ? 1000 : Infinity);
    this.socketsByUser = new CountLimit('sockets for one user', isOn ? 100 : Infinity);
    this.guestsByAddress = rate('new guests from this address', 200, 500);
    this.signUpsByAddress = rate('sign-ups from this address', 40, 30_000);
    this.guessesByNameAndAddress = rate('wrong guesses', 10, 30_000);
    this.guessesByAddress = rate('wrong guesses', 60, 5000);
    this.guessesByName = rate('wrong guesses', 100, 10_000);
    this.renamesByUser = rate('changes of name', 20, 5000);
    this.messagesByUser = rate('messages', 15, 1000);
    this.reportsByUser = rate('reports', 10, 60_000);
    this.downloadsByUser = rate('downloads', 5, 60_000);
    this.uploadsByUser = rate('uploads', 60, 5000);
    this.findingsByUser = rate('requests for findings', 60, 1000);
    this.observationsBySeat = rate('observations', 100, 5000);
    this.disputesByUser = isOn ? { inMatch: 3, open: 10 } : { inMatch: Infinity, open: Infinity };
    this.coolsOffLeavers = isOn;
    this.interruptionsByUser = rate('returns, pauses and resumptions', 20, 5000);
    this.tablesByUser = rate('new tables', 60, 1000);
    this.failedCommandsByUser = rate('refused commands', 200, 10);
    this.openTablesByUser = isOn ? 100 : Infinity;
    this.cardSetsByUser = isOn ? 50 : Infinity;
    this.remarksBySeat = isOn ? 60 : Infinity;
    this.watchesBySocket = isOn ? 100 : Infinity;
    this.storedRefusalsBySeatAndPrompt = isOn ? 32 : null;
  }
}
