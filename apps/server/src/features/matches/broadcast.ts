import type { Seat } from '@crumbtrail/engine';
import type { Commit, LiveMatch } from '@crumbtrail/match';
import type { FairQueue } from '../../platform/scheduling/fair-queue';
import type { Peer } from '../../platform/socket/peer';
import { type Wire, wireOfJson } from '../../platform/socket/wire';
import { CommitFrames, type Form } from './commit-frames';
import { eventsJson } from './events-json';

/** A seat's further tabs are served as spectators are, so that a hundred of them delay nobody else. */
const PROMPT_WATCHES_BY_SEAT = 4;

export interface Watch {
  readonly peer: Pick<Peer, 'write' | 'sender'>;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly after: number;
  readonly form: Form;
  readonly wantsLegal: boolean;
}

/** Sends one match's commits to the sockets that watch it: at once to its players, and through a queue to the rest (the crowd). */
export class Broadcast {
  /** These are sent each commit synchronously. */
  private readonly players = new Set<Watch>();
  /** For each of the other watchers, a function that queues the commits that it lacks. */
  private readonly crowd = new Set<() => void>();
  /** How many in the crowd have a seat and want its legal commands, which must be computed at the commit. */
  private seatedInCrowd = 0;
  /** The tail of a linked list of commits. Each watcher in the crowd has its own position in it. */
  private latest: Pick<CommitFrames, 'next'> = { next: null };
  /** Cached, since spectators arrive together and ask for the same events. */
  private spectatorEvents: { readonly after: number; readonly text: string } | null = null;
  private stopListening: (() => void) | null = null;
  private isCrowdDue = false;

  constructor(
    private readonly match: LiveMatch,
    private readonly queue: FairQueue,
  ) {}

  /** Sends the events that follow `after`, and then each commit. Returns an unsubscribe function. */
  add(watch: Watch): () => void {
    this.stopListening ??= this.match.watch((commit) => this.send(commit));
    watch.peer.write(this.wireOfAllAfter(watch));
    const tabs = [...this.players].filter(({ seat }) => seat === watch.seat).length;
    const leave = watch.seat !== null && tabs < PROMPT_WATCHES_BY_SEAT ? this.seat(watch) : this.joinCrowd(watch);
    return () => {
      leave();
      if (this.players.size + this.crowd.size > 0) return;
      this.stopListening?.();
      this.stopListening = this.spectatorEvents = null;
    };
  }

  private seat(watch: Watch): () => void {
    this.players.add(watch);
    return () => this.players.delete(watch);
  }

  private joinCrowd(watch: Watch): () => void {
    const { peer, seat, wantsLegal } = watch;
    const needsLegal = Number(seat !== null && wantsLegal);
    let sent = this.latest;
    let isQueued = false;
    const catchUp = (): undefined => {
      isQueued = false;
      const wires: Wire[] = [];
      for (; sent.next; sent = sent.next)
        wires.push(sent.next.wireFor(watch, wantsLegal ? (sent.next.legalBySeat[seat ?? -1] ?? []) : undefined));
      const [first, second] = wires;
      if (first) peer.write(second ? Buffer.concat(wires) : first);
    };
    const wake = (): void => {
      if (!isQueued) this.queue.add(peer.sender, catchUp);
      isQueued = true;
    };
    this.crowd.add(wake);
    this.seatedInCrowd += needsLegal;
    return () => {
      this.crowd.delete(wake);
      this.seatedInCrowd -= needsLegal;
      sent = { next: null };
    };
  }

  private send(commit: Commit): void {
    const { log } = this.match;
    const frames = new CommitFrames(commit, log.game);
    this.spectatorEvents = null;
    for (const watch of this.players)
      watch.peer.write(frames.wireFor(watch, watch.wantsLegal ? log.legal(watch.seat) : undefined));
    if (this.crowd.size === 0) return;

    if (this.seatedInCrowd > 0) frames.legalBySeat = log.header.seats.map((_, seat) => log.legal(seat));
    this.latest.next = frames;
    this.latest = frames;
    if (!this.isCrowdDue) setImmediate(this.wakeCrowd);
    this.isCrowdDue = true;
  }

  private readonly wakeCrowd = (): void => {
    this.isCrowdDue = false;
    for (const wake of this.crowd) wake();
  };

  private wireOfAllAfter({ seat, after, wantsLegal }: Watch): Wire {
    const { log } = this.match;
    const rest = { prompt: log.prompt, now: Date.now(), legal: wantsLegal ? log.legal(seat) : undefined };
    const events = seat === null ? this.spectatorEventsAfter(after) : eventsJson(log, after, seat);
    return wireOfJson(
      'events',
      `{"match":${JSON.stringify(log.header.id)},"events":${events},${JSON.stringify(rest).slice(1)}`,
    );
  }

  private spectatorEventsAfter(after: number): string {
    if (this.spectatorEvents?.after !== after)
      this.spectatorEvents = { after, text: eventsJson(this.match.log, after, null) };
    return this.spectatorEvents.text;
  }
}
