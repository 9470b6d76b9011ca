import type { Game, Seat, Tagged, Viewer } from '@crumbtrail/engine';
import type { Commit } from '@crumbtrail/match';
import { isGameEvent } from '@crumbtrail/protocol';
import { type Wire, wireOfJson } from '../../platform/socket/wire';

/** `full` is the `events` frame, and `brief` the `commit` frame. */
export type Form = 'full' | 'brief';

/** One commit's frames. What several viewers see alike is serialised once. */
export class CommitFrames {
  /** The commit after this one, for spectators who have yet to be sent it. */
  next: CommitFrames | null = null;
  /** Each seat's legal commands after this commit, if anybody who is sent it later needs them. */
  legalBySeat: readonly (readonly Tagged[])[] = [];
  private readonly texts: string[];
  private readonly matchText: string;
  private readonly promptText: string;
  private readonly spectators: string[];
  private readonly spectatorWires: Partial<Record<Form, Wire>> = {};

  constructor(
    readonly commit: Commit,
    private readonly game: Game,
  ) {
    this.matchText = JSON.stringify(commit.matchId);
    this.promptText = JSON.stringify(commit.prompt);
    this.texts = commit.events.map((event) => JSON.stringify(event));
    this.spectators = this.seenBy('spectator');
  }

  /** With `legal`, the frame is that viewer's alone. */
  wireFor({ seat, form, after }: { seat: Seat | null; form: Form; after: number }, legal?: readonly Tagged[]): Wire {
    const seen = seat === null ? this.spectators : this.seenBy(seat);
    // Someone who is ahead of the log gets only what they lack.
    const known = after - this.commit.firstSeq + 1;
    if (known > 0) return this.wireOf(seen.slice(known), 'full', legal, after + 1);
    const isCommon = !legal && seen.every((text, index) => text === this.spectators[index]);
    return isCommon ? (this.spectatorWires[form] ??= this.wireOf(seen, form)) : this.wireOf(seen, form, legal);
  }

  private seenBy(viewer: Viewer): string[] {
    return this.commit.events.map((event, index) => {
      const seen = isGameEvent(event) ? this.game.redact(event, viewer) : event;
      return (seen === event && this.texts[index]) || JSON.stringify(seen);
    });
  }

  private wireOf(
    seen: readonly string[],
    form: Form,
    legal?: readonly Tagged[],
    firstSeq = this.commit.firstSeq,
  ): Wire {
    const { matchText: match, promptText: prompt } = this;
    const { at } = this.commit;
    if (form === 'brief') {
      const rest = legal ? `,${JSON.stringify(legal)}` : '';
      return wireOfJson('commit', `[${match},${firstSeq},${at},[${seen.join()}],${prompt}${rest}]`);
    }
    const events = seen.map((text, index) => `{"seq":${firstSeq + index},"at":${at},${text.slice(1)}`).join();
    const rest = legal ? `,"legal":${JSON.stringify(legal)}` : '';
    return wireOfJson(
      'events',
      `{"match":${match},"events":[${events}],"prompt":${prompt},"now":${Date.now()}${rest}}`,
    );
  }
}
