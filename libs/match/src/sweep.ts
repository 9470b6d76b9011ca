import type { Commit } from './commit';
import type { LiveMatch, MatchDeps } from './live-match';
import type { StallDetector } from './stall-detector';
import { type LiveHead, StoreUnavailable } from './store';
import { DESERTED_AFTER_MS, LATENESS_LIMIT_MS } from './timing';
import { WallClock } from './wall-clock';

const INTERVAL_MS = 500;
/** After an error the sweep skips a match for this long, so that it neither floods the log nor wastes time. */
const BACKOFF_AFTER_ERROR_MS = 30_000;

/** Older commits are seldom read, except by someone who opens the match. */
const PACKED_AFTER_MS = 5000;

/** A node's matches in memory. */
export interface HeldMatches {
  /** Returns the matches that stay. */
  evictIdle(): LiveMatch[];
  /** It does not count as a use of a match that is in memory already. */
  open(id: string): Promise<LiveMatch | null>;
}

/** Keeps every live match moving, whichever node has failed. It reads only what is due, and what this node holds. */
export class Sweep {
  private readonly backoffUntil = new Map<string, number>();
  private readonly wallClock = new WallClock();
  /** The wall clock minus the monotonic one, at the last sweep. */
  private clockOffset = Infinity;
  private startedAt = Infinity;
  private running: Promise<void> = Promise.resolve();
  private next: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  constructor(
    private readonly deps: MatchDeps,
    private readonly stalls: StallDetector,
    private readonly matches: HeldMatches,
  ) {}

  start(): void {
    this.startedAt = Date.now();
    this.keepRunning();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.next);
    await this.running;
  }

  private keepRunning(): void {
    this.running = this.run()
      .catch(this.deps.onError)
      .then(() => {
        if (!this.isStopped) this.next = setTimeout(() => this.keepRunning(), INTERVAL_MS);
      });
  }

  private async run(): Promise<void> {
    const now = performance.now();
    for (const [id, until] of this.backoffUntil) if (until < now) this.backoffUntil.delete(id);
    const held = this.matches.evictIdle().filter(({ log }) => !log.isOver);
    const { store, compression } = this.deps;
    if (compression) for (const { log } of held) log.packBefore(Date.now() - PACKED_AFTER_MS, compression);
    // One after another, so that they share a connection. Waking three costs the database more than the reads do.
    const missed = await this.stalls.during(this.missedBy(held));
    const heads = await this.stalls.during(this.dueHeads());
    // The site may have been down since an offer from before this node started. An offer that looks old may come from a
    // clock that is behind, and this node would then close the prompt early.
    const offeredSince = Math.max(this.startedAt, Date.now() - LATENESS_LIMIT_MS);
    const handovers = await this.stalls.during(store.claimOffersSince(offeredSince));
    const overdue = new Map([
      ...held.filter((match) => this.looksStepped(match)).map(({ log }) => [log.header.id, 0] as const),
      ...heads.filter(({ isTimed }) => isTimed).map(({ matchId, number }) => [matchId, number] as const),
    ]);
    const deserted = heads.filter(({ isTimed, at }) => !isTimed && this.wallClock.since(at) > DESERTED_AFTER_MS);
    await Promise.all([
      ...missed.map((commit) => this.runTask(commit.matchId, (match) => match.receive(commit))),
      ...handovers.map((handover) => this.runTask(handover.matchId, (match) => match.inherit(handover))),
      ...[...overdue].map(([id, number]) => this.runTask(id, (match) => wakeAtHead(number, match))),
      ...deserted.map(({ matchId, number }) => this.runTask(matchId, (match) => match.abandonIfStillAt(number))),
    ]);
  }

  /** A node that is alone can miss only a commit whose answer was lost, which matters once it is watched or due. */
  private async missedBy(held: readonly LiveMatch[]): Promise<Commit[]> {
    const [isAlone, time] = [this.deps.isAlone?.() ?? false, Date.now()];
    const asking = held.filter(({ isWatched, log }) => !isAlone || isWatched || (log.head?.wakeAt ?? Infinity) < time);
    if (asking.length === 0) return [];
    return this.deps.store.missedCommits(asking.map(({ log }) => ({ matchId: log.header.id, length: log.length })));
  }

  private async dueHeads(): Promise<LiveHead[]> {
    const { store } = this.deps;
    const time = Date.now();
    const except = [...this.backoffUntil.keys()];
    const due = await store.dueHeads({ lateByMs: LATENESS_LIMIT_MS, idleSince: time - DESERTED_AFTER_MS, except });
    // A clock that was set back, perhaps before this node started, leaves heads whose `wakeAt` is far too late.
    const offset = Date.now() - performance.now();
    const early =
      offset < this.clockOffset - LATENESS_LIMIT_MS ? await store.timedHeadsAfter(time + LATENESS_LIMIT_MS) : [];
    this.clockOffset = offset;
    return [...due, ...early];
  }

  /** Whether this node's clock may have been stepped under a timed match, which the store cannot know. */
  private looksStepped({ log: { head } }: LiveMatch): boolean {
    if (!head || head.wakeAt === null) return false;
    const time = Date.now();
    return (
      time < head.at - LATENESS_LIMIT_MS || (head.node === this.deps.node && time > head.wakeAt + LATENESS_LIMIT_MS)
    );
  }

  private async runTask(id: string, task: (match: LiveMatch) => Promise<void>): Promise<void> {
    if (this.backoffUntil.has(id)) return;
    try {
      const match = await this.matches.open(id);
      if (match) await task(match);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) this.backoffUntil.set(id, performance.now() + BACKOFF_AFTER_ERROR_MS);
      this.deps.onError(error);
    }
  }
}

async function wakeAtHead(number: number, match: LiveMatch): Promise<void> {
  if (match.log.length <= number) await match.refresh();
  await match.wake();
}
