import type { Seat } from '@crumbtrail/engine';
import type { Commit, LiveMatch } from '@crumbtrail/match';
import { CommitFrames, type Form } from './commit-frames';
import type { FanOut } from './fan-out';
import type { Peer } from './peer';
import { type Wire, wireOfJson } from './wire';

export interface Watch {
  readonly peer: Pick<Peer, 'write'>;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly after: number;
  readonly form: Form;
  readonly wantsLegal: boolean;
}

/** Sends one match's commits to the sockets that watch it: at once to its players, and to its crowd as time allows. */
export class Broadcast {
  /** Each is sent a commit while the log stands at it. */
  private readonly players = new Set<Watch>();
  /** For each spectator, the task that sends them what they lack. */
  private readonly crowd = new Set<() => void>();
  /** The end of the chain of commits, along which each spectator is at their own place. */
  private latest: Pick<CommitFrames, 'next'> = { next: null };
  /** Kept, since a crowd arrives together and asks for the same. */
  private story: { readonly after: number; readonly text: string } | null = null;
  private stopListening: (() => void) | null = null;

  constructor(
    private readonly match: LiveMatch,
    private readonly fanOut: FanOut,
  ) {}

  /** Sends all that follows `after`, and then each commit. Returns the way to stop. */
  add(watch: Watch): () => void {
    this.stopListening ??= this.match.watch((commit) => this.send(commit));
    watch.peer.write(this.wireOfAllAfter(watch));
    // Someone who is ahead of the log needs each commit cut to fit, as it happens.
    const leave = watch.seat === null && watch.after <= this.match.log.seq ? this.joinCrowd(watch) : this.seat(watch);
    return () => {
      leave();
      if (this.players.size + this.crowd.size > 0) return;
      this.stopListening?.();
      this.stopListening = this.story = null;
    };
  }

  private seat(watch: Watch): () => void {
    this.players.add(watch);
    return () => this.players.delete(watch);
  }

  private joinCrowd({ peer, form, wantsLegal }: Watch): () => void {
    let sent = this.latest;
    const catchUp = (): void => {
      const wires: Wire[] = [];
      for (; sent.next; sent = sent.next) wires.push(sent.next.wireFor('spectator', form, wantsLegal ? [] : undefined));
      const [first, second] = wires;
      if (first) peer.write(second ? Buffer.concat(wires) : first);
    };
    this.crowd.add(catchUp);
    return () => {
      this.crowd.delete(catchUp);
      sent = { next: null };
    };
  }

  private send(commit: Commit): void {
    const { log } = this.match;
    const frames = new CommitFrames(commit, log.game);
    this.story = null;
    if (this.crowd.size > 0) {
      this.latest.next = frames;
      this.latest = frames;
      this.fanOut.add(this.wakeCrowd);
    }
    for (const watch of this.players) {
      const { peer, seat, after, form, wantsLegal } = watch;
      if (after >= commit.firstSeq) peer.write(this.wireOfAllAfter(watch));
      else peer.write(frames.wireFor(seat ?? 'spectator', form, wantsLegal ? log.legal(seat) : undefined));
    }
  }

  private readonly wakeCrowd = (): void => {
    for (const catchUp of this.crowd) this.fanOut.add(catchUp);
  };

  private wireOfAllAfter({ seat, after, wantsLegal }: Watch): Wire {
    const { log } = this.match;
    const rest = { prompt: log.prompt, now: Date.now(), legal: wantsLegal ? log.legal(seat) : undefined };
    const events = seat === null ? this.storyAfter(after) : JSON.stringify(log.eventsAfter(after, seat));
    return wireOfJson(
      'events',
      `{"match":${JSON.stringify(log.header.id)},"events":${events},${JSON.stringify(rest).slice(1)}`,
    );
  }

  private storyAfter(after: number): string {
    if (this.story?.after !== after)
      this.story = { after, text: JSON.stringify(this.match.log.eventsAfter(after, null)) };
    return this.story.text;
  }
}
