import type { Seat, Tagged } from '@crumbtrail/engine';
import type { MatchEvent, RefusalDetails } from '@crumbtrail/protocol';
import { Alarms } from './alarms';
import { BotDriver, type Thinker } from './bot-driver';
import type { Arrival, Commit } from './commit';
import type { Lapses } from './lapses';
import type { MatchLog, Question, Stamp } from './log';
import { eventFor, type MatchRequest } from './requests';
import type { Handover, MatchStore } from './store';
import { LATENESS_LIMIT_MS, SLOW_COMMIT_MS } from './timing';

export interface Surroundings {
  readonly store: MatchStore;
  /** This process's name, new at each start. */
  readonly node: string;
  /** How many refused attempts to keep for each seat and prompt; null for all. */
  readonly attemptCap: number | null;
  readonly reportFault: (error: unknown) => void;
  readonly thinker?: Thinker;
  /** Called after each of this node's commits. */
  readonly onCommit?: () => void;
  /** Called after this node has committed somebody's coming or going, or the end. */
  readonly onUpheaval?: (log: MatchLog) => void;
  /** Called when the store has taken a commit, but slowly enough that players could tell. */
  readonly onSlowCommit?: (commit: Commit, tookMs: number) => void;
}

type Refused = { readonly outcome: 'stale' | 'illegal' } & RefusalDetails;

export type Answer = { readonly outcome: 'accepted'; readonly seq: number } | Refused;

/** One match on one node: it takes everything in order of arrival, and believes only what the store has taken. */
export class LiveMatch {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private readonly endTask = (): void => {
    this.queued--;
  };
  private isStopped = false;
  private waitingRefresh: Promise<void> | null = null;
  /** Whether the store was so slow to take the open prompt that its players never had their full time. */
  private wasAskedLate = false;
  /** Whether a node that has stopped left the open prompt's clock to this one. */
  private isHeir = false;
  private readonly watchers = new Set<(commit: Commit) => void>();
  private readonly alarms = new Alarms();
  private readonly bots: BotDriver;

  constructor(
    readonly log: MatchLog,
    private readonly surroundings: Surroundings,
    private readonly lapses: Lapses,
  ) {
    this.bots = new BotDriver(
      {
        log,
        alarms: this.alarms,
        setAlarm: (...alarm) => this.setAlarm(...alarm),
        stamp: () => this.stamp(),
        commit: (commit) => this.commit(commit),
      },
      surroundings.thinker,
    );
    this.beginQuestion();
    this.setAlarms();
  }

  /** Whether dropping this from memory would lose a watcher, a task or a timer. */
  get isBusy(): boolean {
    return this.watchers.size > 0 || this.queued > 0 || (this.log.head?.wakeAt ?? null) !== null;
  }

  /** Calls back after each commit, with the log standing at that commit. Returns the way to stop. */
  watch(watcher: (commit: Commit) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Takes in what other nodes have committed. Readers who wait together share one read, so a crowd delays no command. */
  refresh(): Promise<void> {
    return (this.waitingRefresh ??= this.enqueue(async () => {
      this.waitingRefresh = null;
      await this.catchUp();
    }));
  }

  /** Takes a commit that the store has from another node. A repeat is dropped, and a gap is filled from the store. */
  take(commit: Commit): Promise<void> {
    return this.enqueue(async () => {
      if (commit.number < this.log.length || !this.log.question) return;
      if (commit.number === this.log.length && commit.firstSeq === this.log.seq + 1) this.absorb(commit);
      else await this.catchUp();
    });
  }

  submit(seat: Seat, request: { id: string; prompt: string; command: Tagged }): Promise<Answer> {
    const { id, prompt, command } = request;
    const arrival: Arrival = { seat, id, by: 'person', prompt, command, arrivedAt: Date.now() };
    return this.enqueue(() => this.judge(arrival));
  }

  /** Resolves once the request holds, with null, or else with why it cannot. Asking twice changes nothing more. */
  ask(seat: Seat, request: MatchRequest): Promise<Refused | null> {
    return this.enqueue(async () => {
      await this.catchUp();
      for (;;) {
        if (!this.log.question) return request === 'leave' ? null : { outcome: 'stale' };
        const event = eventFor(request, seat, this.log);
        if (event && 'rule' in event) return { outcome: 'illegal', ...event };
        if (!event || (await this.commit(this.log.draftMatchEvent(event, this.stamp())))) return null;
      }
    });
  }

  /** Ends a match that has stood still since before `time`. */
  abandonIfIdleSince(time: number): Promise<void> {
    return this.enqueue(async () => {
      await this.catchUp();
      if (this.log.question && (this.log.head?.at ?? time) < time)
        await this.commit(this.log.draftMatchEvent({ type: 'MatchAbandoned' }, this.stamp()));
    });
  }

  /** For a match that is overdue: whoever should have moved it has failed, or was this node while the store was down. */
  wake(): Promise<void> {
    return this.enqueue(async () => {
      await this.catchUp();
      const { question } = this.log;
      if (!question) return;
      const isOverdue = question.closesAt !== null && Date.now() > question.closesAt + LATENESS_LIMIT_MS;
      if (isOverdue) await this.commit(this.log.draftMatchEvent(renewalOf(question), this.stamp()));
      else this.bots.prompt(question, this.standstillMs);
    });
  }

  /** Carries on with the clock and the bots of a node that has stopped. */
  inherit({ askedBy }: Handover): Promise<void> {
    return this.enqueue(async () => {
      await this.catchUp();
      const { question } = this.log;
      if (!question) return;
      if (question.askedBy.number === askedBy) {
        this.isHeir = true;
        this.wasAskedLate = false;
      }
      this.bots.prompt(question, this.standstillMs);
      this.setAlarms();
    });
  }

  /** What another node needs to go on where this one stops. Null if it has nothing running, or cannot vouch for it. */
  get handover(): Handover | null {
    const { question, head, header } = this.log;
    if (!question || !head || head.wakeAt === null) return null;
    if (this.holdsClockOf(question))
      return this.hasBeenFairTo(question) ? { matchId: header.id, askedBy: question.askedBy.number } : null;
    return head.node === this.surroundings.node ? { matchId: header.id, askedBy: null } : null;
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.alarms.reset();
    await this.queue;
  }

  private async judge(arrival: Arrival): Promise<Answer> {
    for (;;) {
      const seq = this.log.acceptedSeq(arrival.seat, arrival.id);
      if (seq !== undefined) return { outcome: 'accepted', seq };
      const verdict = this.verdictOn(arrival);
      if (!('outcome' in verdict)) await this.commit(verdict);
      else if (!(await this.catchUp())) return this.refuse(arrival, verdict);
    }
  }

  private verdictOn(arrival: Arrival): Commit | Refused {
    if (arrival.prompt !== this.log.question?.id) {
      return { outcome: 'stale', ...this.log.lateness(arrival, this.surroundings.node) };
    }
    const draft = this.log.draftCommand(arrival, this.stamp());
    return 'rule' in draft ? { outcome: 'illegal', ...draft } : draft;
  }

  private async refuse({ seat, id, prompt, command, arrivedAt }: Arrival, refused: Refused): Promise<Refused> {
    const { store, node, attemptCap } = this.surroundings;
    const { header, seq, question } = this.log;
    const attempt = { seat, command, prompt, node, arrivedAt, outcome: refused.outcome, rule: refused.rule ?? null };
    const place = { matchId: header.id, commandId: id, judgedAtSeq: seq, openPrompt: question?.id ?? null };
    await store.noteRefused({ ...attempt, ...place }, attemptCap);
    return refused;
  }

  /** False if another node got there first, in which case its commits are now in the log. */
  private async commit(commit: Commit): Promise<boolean> {
    if (await this.surroundings.store.append(commit)) {
      const tookMs = Date.now() - commit.at;
      if (tookMs >= SLOW_COMMIT_MS) this.surroundings.onSlowCommit?.(commit, tookMs);
      const { attendance } = this.log;
      this.surroundings.onCommit?.();
      this.absorb(commit);
      if (!commit.prompt || this.log.attendance.departures !== attendance.departures)
        this.surroundings.onUpheaval?.(this.log);
      return true;
    }
    if (!(await this.catchUp())) throw new Error(`Commit ${commit.number} of ${commit.matchId} is taken but missing`);
    return false;
  }

  /** Whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    if (!this.log.question) return false;
    const commits = await this.surroundings.store.commitsFrom(this.log.header.id, this.log.length);
    for (const commit of commits) this.absorb(commit);
    return commits.length > 0;
  }

  private absorb(commit: Commit): void {
    this.log.add(commit);
    if (!this.log.question || this.log.question.askedBy === commit) this.beginQuestion();
    this.setAlarms();
    for (const watcher of this.watchers) {
      try {
        watcher(commit);
      } catch (error) {
        this.surroundings.reportFault(error);
      }
    }
  }

  private beginQuestion(): void {
    this.alarms.reset();
    this.isHeir = false;
    this.wasAskedLate = Date.now() > (this.log.question?.askedBy.at ?? 0) + LATENESS_LIMIT_MS;
  }

  private setAlarms(): void {
    const { question, head } = this.log;
    const { node } = this.surroundings;
    if (!question) return;
    this.bots.releaseReturned(question);
    if (head?.node === node) this.bots.prompt(question);
    const { closesAt } = question;
    if (closesAt !== null && this.holdsClockOf(question)) {
      // A timer may ring a millisecond early by the wall clock.
      this.setAlarm('deadline', closesAt + 1 - Date.now(), question, () => this.closePrompt(question, closesAt));
    }
  }

  private holdsClockOf({ askedBy }: Question): boolean {
    return this.isHeir || askedBy.node === this.surroundings.node;
  }

  private hasBeenFairTo({ askedBy }: Question): boolean {
    return !this.wasAskedLate && Math.max(this.surroundings.store.lastOutageAt, this.lapses.lastAt) < askedBy.at;
  }

  private get standstillMs(): number {
    return Math.max(0, Date.now() - (this.log.head?.at ?? 0));
  }

  /** Tries `act` until it says that it is done, for as long as the same question stays open. */
  private setAlarm(name: string, delayMs: number, question: Question, act: (rungAt: number) => Promise<boolean>): void {
    if (this.isStopped) return;
    const isStillOpen = (): boolean => this.log.question?.askedBy === question.askedBy;
    this.alarms.setOnce(name, delayMs, () => {
      const rungAt = Date.now();
      void this.enqueue(async () => {
        try {
          let isDone = false;
          while (!isDone && isStillOpen()) isDone = await act(rungAt);
        } catch (error) {
          // The sweep will find the match overdue, and may then set this alarm again.
          if (isStillOpen()) this.alarms.release(name);
          this.surroundings.reportFault(error);
        }
      });
    });
  }

  /** Our own lateness or outage must never cost a player their chance, so then the prompt starts afresh. */
  private async closePrompt(question: Question, closesAt: number): Promise<boolean> {
    // A store that hangs reports no outage, but it holds up this read as it holds up the players' commands.
    if (await this.catchUp()) return false;
    const stamp = this.stamp();
    const wasFair = stamp.at <= closesAt + LATENESS_LIMIT_MS && this.hasBeenFairTo(question);
    return this.commit(wasFair ? this.log.draftExpiry(stamp) : this.log.draftMatchEvent(renewalOf(question), stamp));
  }

  private stamp(): Stamp {
    return { node: this.surroundings.node, at: Date.now() };
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.queued++;
    const result = this.queue.then(task);
    this.queue = result.then(this.endTask, this.endTask);
    return result;
  }
}

function renewalOf({ id }: Question): MatchEvent {
  return { type: 'PromptRenewed', prompt: id };
}
