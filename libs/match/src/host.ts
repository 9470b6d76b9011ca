import { rulesOf } from '@crumbtrail/catalog';
import type { Commit, MatchHeader } from './commit';
import { LiveMatch, type MatchDeps } from './live-match';
import { MatchLog } from './log';
import { StallDetector } from './stall-detector';
import { Sweep } from './sweep';

const IDLE_BEFORE_EVICTION_MS = { live: 30_000, over: 5000 };

interface Loaded {
  readonly match: LiveMatch;
  lastUsedAt: number;
}

/** The matches that this node has in memory. */
export class MatchHost {
  private readonly loaded = new Map<string, Loaded>();
  private readonly loading = new Map<string, Promise<LiveMatch | null>>();
  private readonly stalls = new StallDetector();
  private readonly sweep: Sweep;
  private isStopped = false;

  constructor(private readonly deps: MatchDeps) {
    this.sweep = new Sweep(deps, this.stalls, {
      evictIdle: () => this.evictIdle(),
      open: async (id) => this.loaded.get(id)?.match ?? this.open(id),
    });
  }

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

  /** Whether the match is in memory here, or on its way. */
  holds(id: string): boolean {
    return this.loaded.has(id) || this.loading.has(id);
  }

  /** Applies another node's commit, if its match is in memory here. */
  async receive(commit: Commit): Promise<void> {
    const match = this.loaded.get(commit.matchId)?.match ?? (await this.loading.get(commit.matchId));
    await match?.receive(commit);
  }

  startSweeping(): void {
    this.stalls.start();
    this.sweep.start();
  }

  /** Finishes queued work, and offers the running clocks to the other nodes. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await this.sweep.stop();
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

  /** Returns the matches that stay. */
  private evictIdle(): LiveMatch[] {
    const now = performance.now();
    const kept: LiveMatch[] = [];
    for (const [id, { match, lastUsedAt }] of this.loaded) {
      if (match.isBusy || now - lastUsedAt <= IDLE_BEFORE_EVICTION_MS[match.log.isOver ? 'over' : 'live'])
        kept.push(match);
      else this.loaded.delete(id);
    }
    return kept;
  }

  private async load(id: string): Promise<LiveMatch | null> {
    const log = await this.read(id);
    if (!log) return null;
    const match = new LiveMatch(log, this.deps, this.stalls);
    if (this.isStopped) await match.stop();
    this.loaded.set(id, { match, lastUsedAt: performance.now() });
    return match;
  }
}

function blankLog(header: MatchHeader): MatchLog {
  return new MatchLog(header, rulesOf(header));
}
