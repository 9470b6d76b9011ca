import { rulesOf } from '@crumbtrail/catalog';
import type { Commit, MatchHeader } from './commit';
import { LiveMatch, type MatchDeps } from './live-match';
import { MatchLog } from './log';
import { StallDetector } from './stall-detector';
import { type LiveHead, StoreUnavailable } from './store';
import { DESERTED_AFTER_MS, LATENESS_LIMIT_MS } from './timing';
import { WallClock } from './wall-clock';

const SWEEP_INTERVAL_MS = 500;
const IDLE_BEFORE_EVICTION_MS = { live: 30_000, over: 5000 };
/** After an error the sweep skips a match for this long, so that it neither floods the log nor wastes time. */
const BACKOFF_AFTER_ERROR_MS = 30_000;

interface Loaded {
  readonly match: LiveMatch;
  lastUsedAt: number;
}

/** The matches that this node has in memory, and the sweep that keeps every live match moving. */
export class MatchHost {
  private readonly loaded = new Map<string, Loaded>();
  private readonly loading = new Map<string, Promise<LiveMatch | null>>();
  private readonly backoffUntil = new Map<string, number>();
  private readonly stalls = new StallDetector();
  private readonly wallClock = new WallClock();
  private startedAt = Infinity;
  private sweeping: Promise<void> = Promise.resolve();
  private nextSweep: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  constructor(private readonly deps: MatchDeps) {}

  /** Drafts a match's first commit, which is stored together with the header. */
  draftStart(header: MatchHeader): Commit {
    return blankLog(header).draftStart({ node: this.deps.node, at: Date.now() });
  }

  /** Null if there is no such match. */
  async open(id: string): Promise<LiveMatch | null> {
    const loaded = this.loaded.get(id);
    if (loaded) {
      loaded.lastUsedAt = performance.now();
      return loaded.match;
    }
    const loading = this.loading.get(id) ?? this.load(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  /** A match's log if it is in memory here. This neither loads it nor keeps it loaded. */
  peek(id: string): MatchLog | undefined {
    return this.loaded.get(id)?.match.log;
  }

  /** Applies another node's commit, if its match is in memory here. */
  async receive(commit: Commit): Promise<void> {
    const match = this.loaded.get(commit.matchId)?.match ?? (await this.loading.get(commit.matchId));
    await match?.receive(commit);
  }

  startSweeping(): void {
    this.startedAt = Date.now();
    this.stalls.start();
    this.keepSweeping();
  }

  /** Finishes queued work, and offers the running clocks to the other nodes. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.nextSweep);
    await this.sweeping;
    await Promise.allSettled(this.loading.values());
    await Promise.all([...this.loaded.values()].map(({ match }) => match.stop()));
    const handovers = [...this.loaded.values()].flatMap(({ match }) => match.handover ?? []);
    this.stalls.stop();
    if (handovers.length > 0) await this.deps.store.offer(handovers, Date.now()).catch(this.deps.onError);
  }

  /** A match's log as it is stored now, without keeping it in memory. Null if there is no such match. */
  async read(id: string): Promise<MatchLog | null> {
    const known = this.loaded.get(id)?.match.log;
    if (known?.isOver) return known;
    const { store } = this.deps;
    const header = await store.header(id);
    if (!header) return null;
    const log = blankLog(header);
    for (const commit of await store.commitsFrom(id, 0)) log.add(commit);
    return log;
  }

  private async load(id: string): Promise<LiveMatch | null> {
    const log = await this.read(id);
    if (!log) return null;
    const match = new LiveMatch(log, this.deps, this.stalls);
    if (this.isStopped) await match.stop();
    this.loaded.set(id, { match, lastUsedAt: performance.now() });
    return match;
  }

  private keepSweeping(): void {
    this.sweeping = this.sweep()
      .catch(this.deps.onError)
      .then(() => {
        if (!this.isStopped) this.nextSweep = setTimeout(() => this.keepSweeping(), SWEEP_INTERVAL_MS);
      });
  }

  private async sweep(): Promise<void> {
    const live = await this.stalls.during(this.deps.store.liveHeads());
    const heads = new Map(live.map((head) => [head.matchId, head]));
    const tasks = await this.claimHandovers(live);
    const now = performance.now();
    for (const [id, until] of this.backoffUntil) if (until < now) this.backoffUntil.delete(id);

    for (const [id, { match, lastUsedAt }] of this.loaded) {
      // A match that is missing from the live ones has ended, perhaps on another node.
      const storedLength = (heads.get(id)?.number ?? Infinity) + 1;
      if (!match.log.isOver && match.log.length < storedLength) tasks.push(this.runTask(id, () => match.refresh()));
      else if (!match.isBusy && now - lastUsedAt > IDLE_BEFORE_EVICTION_MS[match.log.isOver ? 'over' : 'live'])
        this.loaded.delete(id);
    }
    const time = Date.now();
    for (const { matchId, number, at, wakeAt } of heads.values()) {
      if (wakeAt === null) {
        if (at < time - DESERTED_AFTER_MS && this.wallClock.since(at) > DESERTED_AFTER_MS)
          tasks.push(this.runTask(matchId, (match) => match.abandonIfStillAt(number)));
      } else if (time > wakeAt + LATENESS_LIMIT_MS || time < at - LATENESS_LIMIT_MS) {
        // A commit from the future means that a clock was set back, and then `wakeAt` may be far too late.
        tasks.push(this.runTask(matchId, (match) => match.wake()));
      }
    }
    await Promise.all(tasks);
  }

  /**
   * Claims other nodes' handovers. Offers from before this node started are ignored: the site may have been down since.
   */
  private async claimHandovers(heads: readonly LiveHead[]): Promise<Promise<void>[]> {
    if (!heads.some(({ offeredAt }) => offeredAt !== null && offeredAt >= this.startedAt)) return [];
    const handovers = await this.deps.store.claimOffersSince(this.startedAt);
    return handovers.map((handover) => this.runTask(handover.matchId, (match) => match.inherit(handover)));
  }

  private async runTask(id: string, task: (match: LiveMatch) => Promise<void>): Promise<void> {
    if (this.backoffUntil.has(id)) return;
    try {
      const match = this.loaded.get(id)?.match ?? (await this.open(id));
      if (match) await task(match);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) this.backoffUntil.set(id, performance.now() + BACKOFF_AFTER_ERROR_MS);
      this.deps.onError(error);
    }
  }
}

function blankLog(header: MatchHeader): MatchLog {
  return new MatchLog(header, rulesOf(header));
}
