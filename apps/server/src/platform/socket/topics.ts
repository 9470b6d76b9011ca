import type { ClientFrames, ServerFrames, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Changes, type Topic, type TopicName } from '../changes';
import { Queues } from '../scheduling/queues';
import { FrameRouter } from './frame-router';
import type { Peer } from './peer';
import { type Wire, wireOf } from './wire';

/** Runs the first read that it is given, and gives every later caller the same result. */
export type Share = <Value>(read: () => Promise<Value>) => Promise<Value>;

export const unshared: Share = (read) => read();

/** How a feature serves `watch-NAME`. The frame `NAME` is sent at once, and again whenever `NAME ID` is announced. */
interface TopicHandler<Name extends TopicName> {
  /** The id of what is watched. A topic that is the same for everyone has none. */
  readonly idOf?: (data: ClientFrames[`watch-${Name}`], user: User | null) => string;
  /**
   * It must check the user's right each time. What it reads through `share` is read once for all who watch. `isUpdate`
   * is true when a change caused the read, and false when the watch has just begun.
   */
  readonly read: (
    id: string,
    user: User | null,
    share: Share,
    isUpdate: boolean,
    data: ClientFrames[`watch-${Name}`],
  ) => Promise<ServerFrames[Name]>;
  /** Called as a signed-in user starts to watch. It returns a function to call when they stop. */
  readonly hold?: (id: string, user: User) => () => void;
  /** Another topic, whose changes alter what this user alone is sent. */
  readonly alsoOn?: (user: User) => Topic;
}

/** Everything that can be watched but a match's events. A topic is sent whole each time. */
@Injectable()
export class Topics {
  /** By change, so that a crowd costs the database one read. */
  private readonly reads = new WeakMap<object, Promise<unknown>>();
  /** By what was read, so that it is serialised once. */
  private readonly wires = new WeakMap<object, Wire>();

  constructor(
    private readonly frames: FrameRouter,
    private readonly changes: Changes,
    private readonly queues: Queues,
  ) {}

  register<Name extends TopicName>(name: Name, { idOf, read, hold, alsoOn }: TopicHandler<Name>): void {
    const topicOf = (id: string): Topic => (idOf ? `${name} ${id}` : name);
    this.frames.on(`watch-${name}`, (peer, data): undefined => {
      const id = idOf?.(data, peer.user) ?? '';
      const begin = (refresh: () => void): (() => void) | undefined => {
        const { user } = peer;
        if (!user) return undefined;
        const [release, unsubscribe] = [hold?.(id, user), alsoOn && this.changes.watch(alsoOn(user), refresh)];
        return () => {
          release?.();
          unsubscribe?.();
        };
      };
      this.follow(peer, topicOf(id), begin, async (share, isUpdate) => {
        const frame = await read(id, peer.user, share, isUpdate, data);
        const wire = this.wires.get(frame) ?? wireOf(name, frame);
        this.wires.set(frame, wire);
        peer.write(wire);
      });
    });
    this.frames.on(`unwatch-${name}`, (peer, data): undefined => {
      const topic = topicOf(idOf?.(data as ClientFrames[`watch-${Name}`], peer.user) ?? '');
      peer.inTurn(() => peer.unwatch(topic));
    });
  }

  /** A failed read ends the watch, with an error frame that names it. */
  private follow(
    peer: Peer,
    topic: Topic,
    begin: (refresh: () => void) => (() => void) | undefined,
    send: (share: Share, isUpdate: boolean) => Promise<void>,
  ): void {
    /** The latest change that this socket has not been sent. */
    let unsent: object | null = null;
    const sendOrStop = async (): Promise<void> => {
      const change = unsent;
      unsent = null;
      try {
        await send(change ? this.shareOf(change, peer) : unshared, change !== null);
      } catch (error) {
        peer.unwatch(topic);
        peer.sendError(error, topic);
      }
    };
    const onChange = (change: object): void => {
      if (!unsent) this.queues.broadcasts.add(peer.sender, sendInTurn);
      unsent = change;
    };
    const sendInTurn = (): undefined => {
      peer.inTurn(() => (peer.isWatching(topic) && unsent ? sendOrStop() : undefined));
    };
    peer.inTurn(() => {
      peer.makeRoomFor(topic);
      // Subscribe first, so that no change falls between the read and the subscription.
      const unsubscribe = this.changes.watch(topic, onChange);
      // A change of its own, so that its read is not shared with another topic's.
      const release = begin(() => onChange({}));
      peer.watch(topic, () => {
        unsubscribe();
        release?.();
      });
      return sendOrStop();
    });
  }

  /** Those who shared a read would all resume at once, so each waits for another turn. */
  private shareOf(change: object, { sender }: Peer): Share {
    return async <Value>(read: () => Promise<Value>) => {
      const reading = (this.reads.get(change) as Promise<Value> | undefined) ?? read();
      this.reads.set(change, reading);
      const result = await reading;
      return this.queues.broadcasts.run(sender, () => result);
    };
  }
}
