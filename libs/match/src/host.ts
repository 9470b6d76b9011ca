import { findGame } from '@crumbtrail/catalog';
import type { Commit, MatchHeader } from './commit';
import { LiveMatch, type Surroundings } from './live-match';
import { MatchLog } from './log';
import { DESERTED_AFTER_MS, LATENESS_LIMIT_MS } from './timing';

const SWEEP_INTERVAL_MS = 500;
const IDLE_BEFORE_EVICTION_MS = 30_000;

interface Loaded {
  readonly match: LiveMatch;
  lastUsedAt: number;
}

/** The matches that this node has in memory, and the sweep that keeps every live match moving. */
export class MatchHost {
  private readonly loaded = new Map<string, Loaded>();
  private readonly loading = new Map<string, Promise<LiveMatch | null>>();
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

  startSweeping(): void {
    this.sweeping = this.sweep()
      .catch(this.surroundings.reportFault)
      .then(() => {
        if (!this.isStopped) this.nextSweep = setTimeout(() => this.startSweeping(), SWEEP_INTERVAL_MS);
      });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.nextSweep);
    await this.sweeping;
    await Promise.allSettled(this.loading.values());
    await Promise.all([...this.loaded.values()].map(({ match }) => match.stop()));
  }

  /** A match's log as it is stored now, read afresh and not kept. Null if there is no such match. */
  async read(id: string): Promise<MatchLog | null> {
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
    const match = new LiveMatch(log, this.surroundings);
    this.loaded.set(id, { match, lastUsedAt: Date.now() });
    return match;
  }

  private async sweep(): Promise<void> {
    const heads = new Map((await this.surroundings.store.liveHeads()).map((head) => [head.matchId, head]));
    const now = Date.now();
    const chores: Promise<void>[] = [];

    for (const [id, { match, lastUsedAt }] of this.loaded) {
      // A match that is missing from the live ones has ended, perhaps on another node.
      const storedLength = (heads.get(id)?.number ?? Infinity) + 1;
      if (match.log.question && match.log.length < storedLength) chores.push(match.refresh());
      else if (!match.isBusy && now - lastUsedAt > IDLE_BEFORE_EVICTION_MS) this.loaded.delete(id);
    }
    const desertedSince = now - DESERTED_AFTER_MS;
    for (const { matchId, at, wakeAt } of heads.values()) {
      if (wakeAt === null && at < desertedSince)
        chores.push(this.open(matchId).then((match) => match?.abandonIfIdleSince(desertedSince)));
      else if (wakeAt !== null && now > wakeAt + LATENESS_LIMIT_MS)
        chores.push(this.open(matchId).then((match) => match?.wake()));
    }
    await Promise.all(chores.map((chore) => chore.catch(this.surroundings.reportFault)));
  }
}

function blankLog(header: MatchHeader): MatchLog {
  const game = findGame(header.game);
  if (game?.rulesVersion !== header.rulesVersion) {
    throw new Error(`Match ${header.id} needs version ${header.rulesVersion} of the rules of ${header.game}`);
  }
  return new MatchLog(header, game);
}
