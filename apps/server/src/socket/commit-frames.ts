import type { Game, Tagged, Viewer } from '@crumbtrail/engine';
import type { Commit } from '@crumbtrail/match';
import { isGameEvent } from '@crumbtrail/protocol';
import { type Wire, wireOfJson } from './wire';

/** `full` is the `events` frame, and `brief` the `commit` frame. */
export type Form = 'full' | 'brief';

/** One commit's frames. What several viewers see alike is serialised once. */
export class CommitFrames {
  /** The commit after this one, for spectators who have yet to be sent it. */
  next: CommitFrames | null = null;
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
  wireFor(viewer: Viewer, form: Form, legal?: readonly Tagged[]): Wire {
    const seen = viewer === 'spectator' ? this.spectators : this.seenBy(viewer);
    const isCommon = !legal && seen.every((text, index) => text === this.spectators[index]);
    return isCommon ? (this.spectatorWires[form] ??= this.wireOf(seen, form)) : this.wireOf(seen, form, legal);
  }

  private seenBy(viewer: Viewer): string[] {
    return this.commit.events.map((event, index) => {
      const seen = isGameEvent(event) ? this.game.redact(event, viewer) : event;
      return (seen === event && this.texts[index]) || JSON.stringify(seen);
    });
  }

  private wireOf(seen: readonly string[], form: Form, legal?: readonly Tagged[]): Wire {
    const { matchText: match, promptText: prompt } = this;
    const { firstSeq, at } = this.commit;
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
