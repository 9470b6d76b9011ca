import { findGame } from '@crumbtrail/catalog';
import type { Commit, MatchHeader } from './commit';
import { Lapses } from './lapses';
import { LiveMatch, type Surroundings } from './live-match';
import { MatchLog } from './log';
import { type LiveHead, StoreUnavailable } from './store';
import { DESERTED_AFTER_MS, LATENESS_LIMIT_MS } from './timing';

const SWEEP_INTERVAL_MS = 500;
const IDLE_BEFORE_EVICTION_MS = { live: 30_000, over: 5000 };
/** The sweep leaves a match that has failed alone for this long, so that it fills neither the log nor the node's time. */
const REST_AFTER_FAULT_MS = 30_000;

interface Loaded {
  readonly match: LiveMatch;
  lastUsedAt: number;
}

/** The matches that this node has in memory, and the sweep that keeps every live match moving. */
export class MatchHost {
  private readonly loaded = new Map<string, Loaded>();
  private readonly loading = new Map<string, Promise<LiveMatch | null>>();
  private readonly restingUntil = new Map<string, number>();
  private readonly lapses = new Lapses();
  private startedAt = Infinity;
  private sweeping: Promise<void> = Promise.resolve();
  private nextSweep: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  constructor(private readonly surroundings: Surroundings) {}

  /** The deal, to be stored together with the header. */
  draftStart(header: MatchHeader): Commit {
    return blankLog(header).draftStart({ node: this.surroundings.node, at: Date.now() });
  }

  /** Null if there is no such match. */
  async open(id: string): Promise<LiveMatch | null> {
    const loaded = this.loaded.get(id);
    if (loaded) {
      loaded.lastUsedAt = Date.now();
      return loaded.match;
    }
    const loading = this.loading.get(id) ?? this.load(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  /** Another node's commit. It matters only if the match is in memory here. */
  async take(commit: Commit): Promise<void> {
    const match = this.loaded.get(commit.matchId)?.match ?? (await this.loading.get(commit.matchId));
    await match?.take(commit);
  }

  startSweeping(): void {
    this.startedAt = Date.now();
    this.lapses.start();
    this.keepSweeping();
  }

  /** Finishes what has been asked of it, and offers its clocks to any node that is still running. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.nextSweep);
    await this.sweeping;
    await Promise.allSettled(this.loading.values());
    await Promise.all([...this.loaded.values()].map(({ match }) => match.stop()));
    const handovers = [...this.loaded.values()].flatMap(({ match }) => match.handover ?? []);
    this.lapses.stop();
    if (handovers.length > 0)
      await this.surroundings.store.offer(handovers, Date.now()).catch(this.surroundings.reportFault);
  }

  /** A match's log as it is stored now, without keeping it in memory. Null if there is no such match. */
  async read(id: string): Promise<MatchLog | null> {
    const known = this.loaded.get(id)?.match.log;
    if (known?.head?.prompt === null) return known;
    const { store } = this.surroundings;
    const header = await store.header(id);
    if (!header) return null;
    const log = blankLog(header);
    for (const commit of await store.commitsFrom(id, 0)) log.add(commit);
    return log;
  }

  private async load(id: string): Promise<LiveMatch | null> {
    const log = await this.read(id);
    if (!log) return null;
    const match = new LiveMatch(log, this.surroundings, this.lapses);
    if (this.isStopped) await match.stop();
    this.loaded.set(id, { match, lastUsedAt: Date.now() });
    return match;
  }

  private keepSweeping(): void {
    this.sweeping = this.sweep()
      .catch(this.surroundings.reportFault)
      .then(() => {
        if (!this.isStopped) this.nextSweep = setTimeout(() => this.keepSweeping(), SWEEP_INTERVAL_MS);
      });
  }

  private async sweep(): Promise<void> {
    const live = await this.lapses.during(this.surroundings.store.liveHeads());
    const heads = new Map(live.map((head) => [head.matchId, head]));
    const chores = await this.inheritAmong(live);
    const now = Date.now();
    for (const [id, until] of this.restingUntil) if (until < now) this.restingUntil.delete(id);

    for (const [id, { match, lastUsedAt }] of this.loaded) {
      // A match that is missing from the live ones has ended, perhaps on another node.
      const storedLength = (heads.get(id)?.number ?? Infinity) + 1;
      if (match.log.question && match.log.length < storedLength) chores.push(this.tend(id, () => match.refresh()));
      else if (!match.isBusy && now - lastUsedAt > IDLE_BEFORE_EVICTION_MS[match.log.question ? 'live' : 'over'])
        this.loaded.delete(id);
    }
    const desertedSince = now - DESERTED_AFTER_MS;
    for (const { matchId, at, wakeAt } of heads.values()) {
      if (wakeAt === null && at < desertedSince)
        chores.push(this.tend(matchId, (match) => match.abandonIfIdleSince(desertedSince)));
      else if (wakeAt !== null && now > wakeAt + LATENESS_LIMIT_MS)
        chores.push(this.tend(matchId, (match) => match.wake()));
    }
    await Promise.all(chores);
  }

  /** An offer from before this node started is no use: nobody may have been serving in between. */
  private async inheritAmong(heads: readonly LiveHead[]): Promise<Promise<void>[]> {
    if (!heads.some(({ offeredAt }) => offeredAt !== null && offeredAt >= this.startedAt)) return [];
    const handovers = await this.surroundings.store.claimOffersSince(this.startedAt);
    return handovers.map((handover) => this.tend(handover.matchId, (match) => match.inherit(handover)));
  }

  private async tend(id: string, chore: (match: LiveMatch) => Promise<void>): Promise<void> {
    if (this.restingUntil.has(id)) return;
    try {
      const match = this.loaded.get(id)?.match ?? (await this.open(id));
      if (match) await chore(match);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) this.restingUntil.set(id, Date.now() + REST_AFTER_FAULT_MS);
      this.surroundings.reportFault(error);
    }
  }
}

function blankLog(header: MatchHeader): MatchLog {
  const game = findGame(header.game);
  if (game?.rulesVersion !== header.rulesVersion) {
    throw new Error(`Match ${header.id} needs version ${header.rulesVersion} of the rules of ${header.game}`);
  }
  return new MatchLog(header, game);
}
