import { isPass, type Tagged } from '@crumbtrail/engine';
import {
  type CommandRequest,
  type Frame,
  type OpenPrompt,
  type Remark,
  type ServerFrames,
  spellOut,
} from '@crumbtrail/protocol';
import type { Connection } from './connection';
import { advance, blankPosition, type LoadedMatch, type Position } from './position';
import { randomId } from './random-id';
import { type Timeout, timeoutIn } from './timeouts';

export interface MatchSnapshot extends Position {
  readonly prompt: OpenPrompt | null;
  readonly legal: readonly Tagged[];
  readonly remarks: readonly Remark[];
  /** Only those that this follower has seen happen. */
  readonly timeouts: readonly Timeout[];
  /** False from a drop until the events missed meanwhile have come. */
  readonly isLive: boolean;
}

/** A frame of a `watch` that was sent on the same socket before the follower was made. */
export interface EarlyFrame {
  readonly frame: Frame<ServerFrames>;
  /** By `performance.now()`. */
  readonly arrivedAt: number;
}

type CommandAnswer = ServerFrames['ack'] | ServerFrames['refused'];

const RESEND_MS = 500;
const MAX_REWATCH_MS = 8000;
const RETRYABLE_CODES: readonly ServerFrames['error']['code'][] = ['unavailable', 'internal', 'rate-limited'];

/** Follows one match over a connection: it folds events, resumes after a drop, and resends unanswered commands. */
export class MatchFollower {
  snapshot: MatchSnapshot;
  private readonly unanswered = new Map<
    string,
    { request: CommandRequest; resolve: (answer: CommandAnswer) => void }
  >();
  private readonly stopListening: () => void;
  private readonly onChange?: (snapshot: MatchSnapshot) => void;
  private rewatch: ReturnType<typeof setTimeout> | undefined;
  private rewatchMs = RESEND_MS;
  /** Whether the latest `watch` frame is still unanswered. */
  private isAwaitingEvents = false;
  private hasEarlyWatch: boolean;

  /**
   * With `earlyFrames` it takes over that watch, since a second would be recorded as a lost connection. The first
   * `snapshot` has them in it, and `onChange` is not called for them.
   */
  constructor(
    private readonly connection: Connection,
    private readonly match: LoadedMatch,
    onChange: (snapshot: MatchSnapshot) => void,
    earlyFrames?: readonly EarlyFrame[],
  ) {
    this.snapshot = { ...blankPosition(match), prompt: null, legal: [], remarks: [], timeouts: [], isLive: false };
    this.hasEarlyWatch = earlyFrames !== undefined;
    this.stopListening = connection.listen({
      onOpen: () => {
        this.watch();
        for (const id of this.unanswered.keys()) this.transmit(id);
      },
      onDrop: () => this.publish({ ...this.snapshot, isLive: false }),
      onFrame: (frame) => this.receive(frame),
    });
    this.hasEarlyWatch = false;
    for (const { frame, arrivedAt } of earlyFrames ?? []) {
      connection.sampleClock(frame, arrivedAt);
      this.receive(frame);
    }
    this.onChange = onChange;
  }

  /**
   * Sends a command, and resends it with the same id after a drop or an outage, until the server accepts or refuses it.
   */
  send(command: Tagged, prompt: string): Promise<CommandAnswer> {
    const id = randomId();
    return new Promise((resolve) => {
      this.unanswered.set(id, { request: { id, prompt, command }, resolve });
      this.transmit(id);
    });
  }

  stop(): void {
    this.stopListening();
    clearTimeout(this.rewatch);
    this.unanswered.clear();
    this.connection.send('unwatch', { match: this.match.id });
    this.connection.send('unwatch-remarks', { match: this.match.id });
  }

  private watch(): void {
    clearTimeout(this.rewatch);
    this.rewatch = undefined;
    this.isAwaitingEvents = true;
    const { id: match, screenKey } = this.match;
    this.connection.send('watch-remarks', { match });
    if (!this.hasEarlyWatch) this.connection.send('watch', { match, after: this.snapshot.seq, brief: true, screenKey });
  }

  private transmit(id: string): void {
    const waiting = this.unanswered.get(id);
    if (waiting) this.connection.send('command', { match: this.match.id, ...waiting.request });
  }

  private receive({ event, data }: Frame<ServerFrames>): void {
    if (event === 'events' && data.match === this.match.id) {
      this.isAwaitingEvents = false;
      if (this.rewatch === undefined) this.rewatchMs = RESEND_MS;
      this.fold(data);
    } else if (event === 'commit' && data[0] === this.match.id) {
      this.fold(spellOut(data));
    } else if (event === 'remarks' && data.match === this.match.id) {
      this.publish({ ...this.snapshot, remarks: data.remarks });
    } else if (event === 'refused' && data.code === 'unavailable') {
      setTimeout(() => this.transmit(data.id), RESEND_MS);
    } else if (event === 'ack' || event === 'refused') {
      this.unanswered.get(data.id)?.resolve(data);
      this.unanswered.delete(data.id);
    } else if (event === 'error' && RETRYABLE_CODES.includes(data.code)) {
      this.retryWatch(data);
    }
  }

  /** An error with no topic does not say which frame failed, so it may be one of this match's. Watching twice is harmless. */
  private retryWatch({ topic, retryAfterMs = 0 }: ServerFrames['error']): void {
    if (topic !== undefined && topic !== `remarks ${this.match.id}`) return;
    if (topic === undefined && this.isAwaitingEvents) this.publish({ ...this.snapshot, isLive: false });
    if (this.rewatch !== undefined) return;
    this.rewatch = setTimeout(() => this.watch(), Math.max(this.rewatchMs, retryAfterMs));
    this.rewatchMs = Math.min(2 * this.rewatchMs, MAX_REWATCH_MS);
  }

  private fold({ events, prompt }: Pick<ServerFrames['events'], 'events' | 'prompt'>): void {
    const { rules, seat, clock } = this.match;
    const position = advance(rules, this.snapshot, events);
    const { departures, pausedBy } = position.attendance;
    const allowed =
      seat === null || !prompt || departures[seat] || pausedBy !== null ? [] : rules.legal(position.state, seat);
    const legal = allowed.filter((command) => !(clock.sealed && isPass(command)));
    const timeout = timeoutIn(rules, this.snapshot, { events, prompt });
    const timeouts = timeout ? [...this.snapshot.timeouts, timeout] : this.snapshot.timeouts;
    this.publish({ ...this.snapshot, ...position, prompt, legal, timeouts, isLive: true });
  }

  private publish(snapshot: MatchSnapshot): void {
    this.snapshot = snapshot;
    this.onChange?.(snapshot);
  }
}
