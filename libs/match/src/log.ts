import {
  fold,
  type Game,
  isPass,
  isRefusal,
  type Prompt,
  type Refusal,
  type Result,
  type Seat,
  type Tagged,
  type Viewer,
} from '@crumbtrail/engine';
import {
  type Attendance,
  attendanceAfter,
  isGameEvent,
  type Logged,
  type MatchEvent,
  type OpenPrompt,
  promptTime,
  type RefusalDetails,
  type View,
} from '@crumbtrail/protocol';
import { chanceFor } from '@crumbtrail/record';
import { AttendanceTracker } from './attendance-tracker';
import { type Arrival, type Cause, type Commit, eventsSeenBy, lastSeqOf, type MatchHeader } from './commit';
import { CommitList, type Compression } from './commit-list';
import { type ActivePrompt, nextPrompt, setsClock, type Stamp } from './prompt-clock';
import { LEFT, PAUSED, SEALED } from './refusals';
import { botPause, closingTime } from './timing';

/** The game's state and status after a commit. */
interface Folded {
  readonly state: unknown;
  readonly status: Prompt | Result;
}

type PromptTiming = Pick<Commit, 'prompt' | 'wakeAt'>;

const OVER: PromptTiming = { prompt: null, wakeAt: null };

/** A match's commits and the state derived from them. It drafts the next commit, but does no I/O and reads no clock. */
export class MatchLog {
  readonly attendanceTracker: AttendanceTracker;
  private readonly added: CommitList;
  /** The time of the first commit. */
  startedAt = 0;
  private state: unknown;
  private open: ActivePrompt | null = null;
  /** Caches the state after the latest draft, which is nearly always the next commit. */
  private drafted: { readonly commit: Commit; readonly folded: Folded } | null = null;
  /** For each seat, the `seq` of each accepted command, by the command's id. */
  private readonly acceptedSeqs: Map<string, number>[];
  /** By each prompt's number, the number of the commit that ended it. */
  private readonly promptEndings: number[] = [];
  private readonly viewStates = new Map<Viewer, { state: unknown; seq: number }>();

  constructor(
    public header: MatchHeader,
    readonly game: Game,
  ) {
    this.added = new CommitList(header.id);
    this.state = this.initialState('referee');
    this.attendanceTracker = new AttendanceTracker(header);
    this.acceptedSeqs = header.seats.map(() => new Map<string, number>());
  }

  /** It may have to unpack them all, so read it once. */
  get commits(): readonly Commit[] {
    return this.added.after(0);
  }

  get length(): number {
    return this.added.length;
  }

  get head(): Commit | undefined {
    return this.added.last;
  }

  get seq(): number {
    return this.head ? lastSeqOf(this.head) : 0;
  }

  /** Null once the match is over. */
  get openPrompt(): ActivePrompt | null {
    return this.open;
  }

  get isOver(): boolean {
    return this.head?.prompt === null;
  }

  /** The open prompt as it is stored and sent. */
  get prompt(): OpenPrompt | null {
    return this.head?.prompt ?? null;
  }

  get attendance(): Attendance {
    return this.attendanceTracker.attendance;
  }

  /** Null unless the game was played to its own end. */
  get gameResult(): Result | null {
    const status = this.game.status(this.state);
    return status.kind === 'result' ? status : null;
  }

  scoreOf(seat: Seat): number {
    return this.game.score?.(this.state, seat) ?? 0;
  }

  isOut(seat: Seat, state = this.state): boolean {
    return this.game.isOut?.(state, seat) ?? false;
  }

  add(commit: Commit): void {
    if (commit.number !== this.length) throw new Error(`Commit ${commit.number} cannot follow ${this.length - 1}`);
    // The game goes first, so that if it throws the log stays as it was.
    const { state, status } = this.drafted?.commit === commit ? this.drafted.folded : this.foldIn(commit.events);
    this.drafted = null;
    this.attendanceTracker.add(commit, this.turnOf());
    this.added.push(commit);
    if (commit.number === 0) this.startedAt = commit.at;
    this.state = state;
    const { cause, prompt } = commit;
    if (cause.kind === 'command') this.acceptedSeqs[cause.seat]?.set(cause.id, lastSeqOf(commit));

    const before = this.open;
    if (before && before.id !== prompt?.id) this.promptEndings[before.number] = commit.number;
    if (!prompt || status.kind === 'result') {
      this.open = null;
      return;
    }
    const askedBy = before?.id === prompt.id && !setsClock(commit.events) ? before.askedBy : commit;
    const { kind, number, waiting } = status;
    const { id, deadline, bank } = prompt;
    const time = promptTime(this.header.clock, kind, this.game, state);
    const closesAt = closingTime(time, deadline);
    this.open = { kind, number, waiting, id, deadline, bank, timeMs: time.timeMs, closesAt, askedBy };
  }

  /** Makes the commits from before `time` take less memory, and longer to read. */
  packBefore(time: number, compression: Compression): void {
    this.added.packBefore(time, compression);
  }

  seatOf(userId: string | undefined): Seat | null {
    const seat = this.header.seats.findIndex((taken) => taken.userId === userId);
    return seat < 0 ? null : seat;
  }

  /** Seats are fixed but for their users' ids, which change when a guest signs in to an account. */
  reseat(userIds: readonly (string | null)[]): void {
    this.header = {
      ...this.header,
      seats: this.header.seats.map(({ bot }, seat) => ({ bot, userId: userIds[seat] ?? null })),
    };
  }

  /** The `seq` that this command was acknowledged with, if it was. */
  acceptedSeq(seat: Seat, id: string): number | undefined {
    return this.acceptedSeqs[seat]?.get(id);
  }

  /**
   * By how much a stale command missed its prompt. `lateByMs` is left out across nodes, whose clocks cannot be
   * compared.
   */
  lateness({ prompt, arrivedAt }: Arrival, node: string): RefusalDetails {
    const endedBy = String(Number(prompt)) === prompt ? this.promptEndings[Number(prompt)] : undefined;
    if (endedBy === undefined) return {};
    const ending = this.added.at(endedBy);
    const { cause } = ending;
    const [beatenBy, endedAt] = cause.kind === 'command' ? [cause.seat, cause.arrivedAt] : [null, ending.at];
    return ending.node === node ? { beatenBy, lateByMs: Math.max(0, arrivedAt - endedAt) } : { beatenBy };
  }

  eventsAfter(seq: number, seat: Seat | null): Logged[] {
    return this.added
      .after(seq)
      .flatMap((commit) => eventsSeenBy(seat ?? 'spectator', this.game, commit))
      .filter((event) => event.seq > seq);
  }

  /** A viewer's state, folded from their redacted events just as a browser folds it. */
  stateSeenBy(seat: Seat | null): unknown {
    const viewer = seat ?? 'spectator';
    const last = this.viewStates.get(viewer) ?? { state: this.initialState(viewer), seq: 0 };
    const state = fold(this.game, last.state, this.eventsAfter(last.seq, seat).filter(isGameEvent));
    this.viewStates.set(viewer, { state, seq: this.seq });
    return state;
  }

  legal(seat: Seat | null): Tagged[] {
    if (seat === null || !this.open) return [];
    return this.game.legal(this.state, seat).filter((command) => !this.matchRefusal(seat, command, 'person'));
  }

  view(seat: Seat | null): View {
    const summary = this.game.summary(this.stateSeenBy(seat));
    return { seq: this.seq, seat, prompt: this.prompt, legal: this.legal(seat), summary };
  }

  draftStart(stamp: Stamp): Commit {
    const { game, rulesVersion, cardSet, seats, clock, luck, ranked } = this.header;
    const started: MatchEvent = {
      type: 'MatchStarted',
      game,
      rulesVersion,
      cardSet,
      seats: seats.length,
      clock,
      ranked,
    };
    return this.draft({ kind: 'start' }, [started, ...this.game.start(this.state, chanceFor(luck, 0))], stamp);
  }

  draftCommand({ seat, id, by, prompt, command, arrivedAt }: Arrival, stamp: Stamp): Commit | Refusal {
    const refusal = this.matchRefusal(seat, command, by);
    if (refusal) return refusal;
    const outcome = this.game.decide(this.state, seat, command, chanceFor(this.header.luck, this.length));
    if (isRefusal(outcome)) return outcome;
    return this.draft({ kind: 'command', seat, id, by, prompt, command, arrivedAt }, outcome, stamp);
  }

  draftExpiry(stamp: Stamp): Commit {
    const events = this.game.expire(this.state, chanceFor(this.header.luck, this.length));
    // Absences come first, so that one counts even where this expiry ends the game.
    return this.draft({ kind: 'expiry' }, [...this.attendanceTracker.absences(this.turnOf()), ...events], stamp);
  }

  draftMatchEvent(event: MatchEvent, stamp: Stamp): Commit {
    return this.draft({ kind: 'match' }, [event], stamp);
  }

  private draft(cause: Cause, caused: readonly Tagged[], stamp: Stamp): Commit {
    const { node, at: now } = stamp;
    // A record's times never go back. Deadlines do follow a clock that is set back, or play would wait for it to catch up.
    const at = Math.max(now, this.head?.at ?? 0);
    const folded = this.foldIn(caused);
    const { state, status } = folded;
    const attendance = attendanceAfter(this.attendance, caused);
    const ending =
      status.kind === 'result' ? [] : this.attendanceTracker.ending(attendance, (seat) => this.isOut(seat, state));
    // A copy of just the right size, since it stays in memory for the whole match.
    const events = caused.concat(ending);
    const isOver = status.kind === 'result' || attendance.cutShort || ending.length > 0;
    const { prompt, wakeAt } = isOver ? OVER : this.timePrompt({ state, status }, attendance, { cause, events }, stamp);
    const matchId = this.header.id;
    const commit = { matchId, number: this.length, firstSeq: this.seq + 1, at, node, cause, events, prompt, wakeAt };
    this.drafted = { commit, folded };
    return commit;
  }

  private foldIn(events: readonly Tagged[]): Folded {
    let { state } = this;
    for (const event of events) if (isGameEvent(event)) state = this.game.evolve(state, event);
    return { state, status: this.game.status(state) };
  }

  /** The prompt that a commit leaves open, and when the match is next due to move by itself. */
  private timePrompt(
    { state, status }: Folded & { status: Prompt },
    attendance: Attendance,
    commit: Pick<Commit, 'cause' | 'events'>,
    stamp: Stamp,
  ): PromptTiming {
    const { clock } = this.header;
    const time = promptTime(clock, status.kind, this.game, state);
    const isPaused = attendance.pausedBy !== null;
    const prompt = nextPrompt(this.header, this.open, { status, timeMs: isPaused ? null : time.timeMs }, commit, stamp);
    const awaitsBot = !isPaused && status.waiting.some((seat) => this.attendanceTracker.botIn(seat, attendance));
    const closesAt = closingTime(time, prompt.deadline);
    const wakeAt = awaitsBot ? Math.min(stamp.at + botPause(clock.botMs, time, 1), closesAt ?? Infinity) : closesAt;
    return { prompt, wakeAt };
  }

  /** The seats whose turn it is. A window is nobody's turn. */
  private turnOf(): readonly Seat[] {
    return this.open?.kind === 'move' ? this.open.waiting : [];
  }

  /** The match's own reason to refuse a command, checked before the game's. */
  private matchRefusal(seat: Seat, command: Tagged, by: Arrival['by']): Refusal | null {
    if (by === 'person' && this.attendance.departures[seat]) return LEFT;
    if (this.attendance.pausedBy !== null) return PAUSED;
    return this.header.clock.sealed && isPass(command) ? SEALED : null;
  }

  private initialState(viewer: Viewer): unknown {
    return this.game.initial({ seats: this.header.seats.length, cards: this.header.cards }, viewer);
  }
}
