import type { Seat, Tagged } from '@crumbtrail/engine';
import type { MatchEvent, RefusalDetails } from '@crumbtrail/protocol';
import { Alarms } from './alarms';
import { BotDriver, type BotSearch } from './bot-driver';
import type { Arrival, Commit } from './commit';
import type { Compression } from './commit-list';
import { Countdown } from './countdown';
import type { MatchLog } from './log';
import type { ActivePrompt, Stamp } from './prompt-clock';
import { eventFor, type MatchRequest } from './requests';
import type { StallDetector } from './stall-detector';
import type { AttemptCap, Handover, MatchStore } from './store';
import { LATENESS_LIMIT_MS, SLOW_COMMIT_MS } from './timing';

/** When another node was last seen in a state in which its players cannot move, by `performance.now()`. */
export interface NodeTrouble {
  /** Its heartbeat was a few seconds late. */
  readonly late: number;
  /** It was late, or silent for no longer than a node takes to replace dead connections. */
  readonly cutOff: number;
}

export interface MatchDeps {
  readonly store: MatchStore;
  /** This node's name, which is new at each start. */
  readonly node: string;
  /** Null stores every refused attempt. */
  readonly attemptCap: AttemptCap | null;
  readonly onError: (error: unknown) => void;
  readonly botSearch?: BotSearch;
  /** With it, a live match's old commits are packed. */
  readonly compression?: Compression;
  /** When a node was last seen to be missing, by `performance.now()`. */
  readonly lastNodeLossAt?: () => number;
  readonly lastNodeTroubleAt?: () => NodeTrouble;
  /** Whether no other node is known to be running. */
  readonly isAlone?: () => boolean;
  /** Resolves once the commands that have reached this node are in the match's queue. Each timer waits for it. */
  readonly waitForArrivedCommands?: (matchId: string) => Promise<void>;
  /** Called after each of this node's commits. */
  readonly onCommit?: () => void;
  /** Called after this node has committed a seat's leaving or return, or the end of the match. */
  readonly onSeatsOrEndChanged?: (log: MatchLog) => void;
  /** Called when storing a commit took long enough for players to notice. */
  readonly onSlowCommit?: (commit: Commit, tookMs: number) => void;
}

type Refused = { readonly outcome: 'stale' | 'illegal' } & RefusalDetails;

export type Answer = { readonly outcome: 'accepted'; readonly seq: number } | Refused;

/** One match on one node. It handles requests in order of arrival, and applies a commit only once it is stored. */
export class LiveMatch {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private readonly endTask = (): void => {
    this.queued--;
  };
  private isStopped = false;
  private waitingRefresh: Promise<void> | null = null;
  /** Null while no prompt is open, or the open one has no deadline. */
  private countdown: Countdown | null = null;
  /** Whether storing the open prompt was so slow that its players never had their full time. */
  private wasAskedLate = false;
  /** Whether a node that stopped handed the open prompt's clock to this one. */
  private hasInheritedClock = false;
  private readonly watchers = new Set<(commit: Commit) => void>();
  private readonly alarms = new Alarms();
  private readonly bots: BotDriver;

  constructor(
    readonly log: MatchLog,
    private readonly deps: MatchDeps,
    private readonly stalls: StallDetector,
  ) {
    this.bots = new BotDriver(
      {
        log,
        alarms: this.alarms,
        setAlarm: (...alarm) => this.setAlarm(...alarm),
        stamp: () => this.stamp(),
        commit: (commit) => this.commit(commit),
      },
      deps.botSearch,
    );
    this.beginPrompt(false);
    this.setAlarms();
  }

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  /** Whether evicting this match from memory would lose a watcher, a task or a timer. */
  get isBusy(): boolean {
    return this.isWatched || this.queued > 0 || (this.log.head?.wakeAt ?? null) !== null;
  }

  /** Calls `watcher` after each commit, while that commit is the log's head. Returns an unsubscribe function. */
  watch(watcher: (commit: Commit) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Reads other nodes' commits from the store. Concurrent callers share one read, so a crowd delays no command. */
  refresh(): Promise<void> {
    return (this.waitingRefresh ??= this.enqueue(async () => {
      this.waitingRefresh = null;
      await this.catchUp();
    }));
  }

  /** Applies another node's stored commit. A duplicate is dropped, and a gap is filled from the store. */
  receive(commit: Commit): Promise<void> {
    return this.enqueue(async () => {
      if (commit.number < this.log.length || this.log.isOver) return;
      if (commit.number === this.log.length && commit.firstSeq === this.log.seq + 1) this.applyCommit(commit);
      else await this.catchUp();
    });
  }

  submit(seat: Seat, request: { id: string; prompt: string; command: Tagged }): Promise<Answer> {
    const { id, prompt, command } = request;
    const arrival: Arrival = { seat, id, by: 'person', prompt, command, arrivedAt: Date.now() };
    return this.enqueue(() => this.handleCommand(arrival));
  }

  /** Leaves, returns, pauses or resumes. Resolves with null on success, or else with the refusal. It is idempotent. */
  request(seat: Seat, request: MatchRequest): Promise<Refused | null> {
    return this.enqueue(async () => {
      await this.catchUp();
      for (;;) {
        if (this.log.isOver) return request === 'leave' ? null : { outcome: 'stale' };
        const event = eventFor(request, seat, this.log);
        if (event && 'rule' in event) return { outcome: 'illegal', ...event };
        if (!event || (await this.commit(this.log.draftMatchEvent(event, this.stamp())))) return null;
      }
    });
  }

  /** Abandons an idle match, unless its head has moved past that commit meanwhile. */
  abandonIfStillAt(number: number): Promise<void> {
    return this.enqueue(async () => {
      await this.catchUp();
      if (!this.log.isOver && this.log.head?.number === number)
        await this.commit(this.log.draftMatchEvent({ type: 'MatchAbandoned' }, this.stamp()));
    });
  }

  /**
   * Revives a match that looks overdue, because its node has failed or a clock was stepped. It does not read the store
   * first: a commit made on a stale log fails, and the match then catches up.
   */
  wake(): Promise<void> {
    return this.enqueue(async () => {
      const { openPrompt } = this.log;
      if (!openPrompt) return;
      // Only the node that holds the clock reacts to a step, or two nodes whose clocks differ would renew the prompt in
      // turn for ever.
      if (this.countdown?.isOverdue || (this.countdown?.isOutOfStep && this.holdsClockOf(openPrompt)))
        await this.commit(this.log.draftMatchEvent(renewalOf(openPrompt), this.stamp()));
      else this.bots.prompt(openPrompt, this.idleMs);
    });
  }

  /** Takes over the prompt's clock and the bots from a node that has stopped. */
  inherit({ askedBy }: Handover): Promise<void> {
    return this.enqueue(async () => {
      await this.catchUp();
      const { openPrompt } = this.log;
      if (!openPrompt) return;
      if (openPrompt.askedBy.number === askedBy) {
        this.hasInheritedClock = true;
        this.wasAskedLate = false;
      }
      this.bots.prompt(openPrompt, this.idleMs);
      this.setAlarms();
    });
  }

  /** What another node needs to take over. Null if this node runs no clock or bot here, or the prompt has lost time. */
  get handover(): Handover | null {
    const { openPrompt, head, header } = this.log;
    if (!openPrompt || !head || head.wakeAt === null) return null;
    if (this.countdown && this.holdsClockOf(openPrompt))
      return this.hasHadFullTime ? { matchId: header.id, askedBy: openPrompt.askedBy.number } : null;
    return this.hasInheritedClock || head.node === this.deps.node ? { matchId: header.id, askedBy: null } : null;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.alarms.reset();
    await this.queue;
  }

  private async handleCommand(arrival: Arrival): Promise<Answer> {
    for (;;) {
      const seq = this.log.acceptedSeq(arrival.seat, arrival.id);
      if (seq !== undefined) return { outcome: 'accepted', seq };
      const decision = this.draftOrRefuse(arrival);
      if (!('outcome' in decision)) await this.commit(decision);
      else if (!(await this.catchUp())) return this.refuse(arrival, decision);
    }
  }

  private draftOrRefuse(arrival: Arrival): Commit | Refused {
    if (arrival.prompt !== this.log.openPrompt?.id) {
      return { outcome: 'stale', ...this.log.lateness(arrival, this.deps.node) };
    }
    const draft = this.log.draftCommand(arrival, this.stamp());
    return 'rule' in draft ? { outcome: 'illegal', ...draft } : draft;
  }

  private async refuse({ seat, id, prompt, command, arrivedAt }: Arrival, refused: Refused): Promise<Refused> {
    const { store, node, attemptCap } = this.deps;
    const { header, seq, openPrompt } = this.log;
    const attempt = { seat, command, prompt, node, arrivedAt, outcome: refused.outcome, rule: refused.rule ?? null };
    const place = { matchId: header.id, commandId: id, judgedAtSeq: seq, openPrompt: openPrompt?.id ?? null };
    await store.saveRefused({ ...attempt, ...place }, attemptCap);
    return refused;
  }

  /** False if another node got there first, in which case its commits are now in the log. */
  private async commit(commit: Commit): Promise<boolean> {
    const sentAt = performance.now();
    if (await this.deps.store.append(commit)) {
      const tookMs = Math.round(performance.now() - sentAt);
      if (tookMs >= SLOW_COMMIT_MS) this.deps.onSlowCommit?.(commit, tookMs);
      const { attendance } = this.log;
      this.deps.onCommit?.();
      this.applyCommit(commit);
      if (!commit.prompt || this.log.attendance.departures !== attendance.departures)
        this.deps.onSeatsOrEndChanged?.(this.log);
      return true;
    }
    if (!(await this.catchUp())) throw new Error(`Commit ${commit.number} of ${commit.matchId} is taken but missing`);
    return false;
  }

  /** Applies the stored commits that the log lacks. Returns whether there were any. */
  private async catchUp(): Promise<boolean> {
    if (this.log.isOver) return false;
    const commits = await this.deps.store.commitsFrom(this.log.header.id, this.log.length);
    for (const commit of commits) this.applyCommit(commit);
    return commits.length > 0;
  }

  private applyCommit(commit: Commit): void {
    this.log.add(commit);
    const { openPrompt } = this.log;
    if (!openPrompt || openPrompt.askedBy === commit) this.beginPrompt(commit.node !== this.deps.node);
    else if (openPrompt.closesAt !== null && this.countdown?.moveTo(openPrompt.closesAt))
      this.alarms.release('deadline');
    this.setAlarms();
    for (const watcher of this.watchers) {
      try {
        watcher(commit);
      } catch (error) {
        this.deps.onError(error);
      }
    }
  }

  private beginPrompt(isNews: boolean): void {
    this.alarms.reset();
    this.hasInheritedClock = false;
    this.countdown = countdownOf(this.log, isNews);
    this.wasAskedLate = performance.now() > (this.countdown?.startedAt ?? Infinity) + LATENESS_LIMIT_MS;
  }

  private setAlarms(): void {
    const { openPrompt, head } = this.log;
    const { node } = this.deps;
    if (!openPrompt) return;
    this.bots.releaseReturned(openPrompt);
    if (head?.node === node) this.bots.prompt(openPrompt);
    if (this.countdown && this.holdsClockOf(openPrompt)) {
      // A timer may fire a millisecond early by the wall clock.
      this.setAlarm('deadline', Math.ceil(this.countdown.leftMs) + 1, openPrompt, () => this.closePrompt(openPrompt));
    }
  }

  private holdsClockOf({ askedBy }: ActivePrompt): boolean {
    return this.hasInheritedClock || askedBy.node === this.deps.node;
  }

  /** Whether the players of the open prompt have had all of its time so far. */
  private get hasHadFullTime(): boolean {
    const { countdown } = this;
    if (!countdown || countdown.isOverdue || countdown.isOutOfStep || this.wasAskedLate) return false;
    return Math.max(this.deps.store.lastOutageAt, this.stalls.lastAt) < countdown.startedAt;
  }

  private get idleMs(): number {
    return Math.max(0, Date.now() - (this.log.head?.at ?? 0));
  }

  /** After the delay, retries `act` in the queue until it returns true, for as long as the same prompt stays open. */
  private setAlarm(
    name: string,
    delayMs: number,
    openPrompt: ActivePrompt,
    act: (rungAt: number) => Promise<boolean>,
  ): void {
    if (this.isStopped) return;
    const isStillOpen = (): boolean => this.log.openPrompt?.askedBy === openPrompt.askedBy;
    const ring = (): void => {
      if (this.isStopped) return;
      const rungAt = Date.now();
      void this.enqueue(async () => {
        try {
          let isDone = false;
          while (!isDone && isStillOpen()) isDone = await act(rungAt);
        } catch (error) {
          // The sweep will find the match overdue, and may then set this alarm again.
          if (isStillOpen()) this.alarms.release(name);
          this.deps.onError(error);
        }
      });
    };
    this.alarms.setOnce(name, delayMs, () => {
      const { waitForArrivedCommands } = this.deps;
      if (waitForArrivedCommands) void waitForArrivedCommands(this.log.header.id).then(ring);
      else ring();
    });
  }

  /**
   * Expires the prompt. If this node stalled or lost the store meanwhile, it renews it, so that no player loses time.
   */
  private async closePrompt(openPrompt: ActivePrompt): Promise<boolean> {
    // A store that hangs reports no outage, but it holds up this read as it holds up the players' commands.
    if (await this.catchUp()) return false;
    const stamp = this.stamp();
    // An answer may be waiting on another node. A window waits less, since a sealed one ends only by running out.
    const troubleAt = this.deps.lastNodeTroubleAt?.()[openPrompt.kind === 'window' ? 'late' : 'cutOff'] ?? -Infinity;
    const mayLoseAnswer = troubleAt >= (this.countdown?.startedAt ?? Infinity);
    return this.commit(
      this.hasHadFullTime && !mayLoseAnswer
        ? this.log.draftExpiry(stamp)
        : this.log.draftMatchEvent(renewalOf(openPrompt), stamp),
    );
  }

  private stamp(): Stamp {
    const { node, lastNodeLossAt } = this.deps;
    // A player whose node has gone loses time in finding another, though this node never stalled.
    const wasNodeLost = (lastNodeLossAt?.() ?? -Infinity) >= (this.countdown?.startedAt ?? Infinity);
    return { node, at: Date.now(), hasLostTime: wasNodeLost || !this.hasHadFullTime };
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.queued++;
    const result = this.queue.then(task);
    this.queue = result.then(this.endTask, this.endTask);
    return result;
  }
}

function countdownOf({ openPrompt }: MatchLog, isNews: boolean): Countdown | null {
  if (!openPrompt || openPrompt.deadline === null || openPrompt.closesAt === null) return null;
  const { bank, deadline, timeMs, closesAt } = openPrompt;
  return new Countdown((bank?.from ?? deadline) - (timeMs ?? 0), closesAt, isNews);
}

function renewalOf({ id }: ActivePrompt): MatchEvent {
  return { type: 'PromptRenewed', prompt: id };
}
