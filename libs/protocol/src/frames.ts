import type { Tagged } from '@crumbtrail/engine';
import type { ProblemCode } from './problems';
import type { ChatMessage, Lobby, Logged, Online, OpenPrompt, Presence, RefusalDetails, Remark, Table } from './routes';
import type { MatchResult } from './routes/ranked';
import type { SiteSettings } from './routes/site';
import type { Tournament } from './routes/tournaments';

/** The `data` of each frame that the server sends. */
export interface ServerFrames {
  events: {
    readonly match: string;
    readonly events: readonly Logged[];
    readonly prompt: OpenPrompt | null;
    readonly now: number;
    readonly legal?: readonly Tagged[];
  };
  /** In place of every `events` frame but the first, for a watch that asked to be `brief`. */
  commit: readonly [
    match: string,
    firstSeq: number,
    at: number,
    events: readonly Tagged[],
    prompt: OpenPrompt | null,
    legal?: readonly Tagged[],
  ];
  ack: { readonly id: string; readonly match: string; readonly seq: number };
  refused: RefusalDetails & {
    readonly id: string;
    readonly match: string;
    readonly code: ProblemCode;
    readonly detail: string;
  };
  table: Table;
  remarks: { readonly match: string; readonly remarks: readonly Remark[] };
  chat: { readonly table: string; readonly messages: readonly ChatMessage[] };
  audience: { readonly match: string; readonly watching: number };
  'audience-chat': { readonly match: string; readonly messages: readonly ChatMessage[] };
  /** Null until it is recorded. */
  result: { readonly match: string; readonly result: MatchResult | null };
  /** With only the first of its standings and tables. */
  tournament: Tournament;
  lobby: Lobby;
  online: Online;
  me: Presence;
  site: SiteSettings;
  pong: { readonly now: number };
  error: {
    readonly code: ProblemCode | 'unknown-event';
    readonly detail: string;
    /** Names the watch that this has ended, such as `table ID`, if it has ended one. */
    readonly topic?: string;
    readonly retryAfterMs?: number;
    /** With not-found: the table that was being watched has just been made private. */
    readonly reason?: string;
  };
}

export type Frame<Frames> = { [Event in keyof Frames]: { event: Event; data: Frames[Event] } }[keyof Frames];

/** What a `commit` frame says, as an `events` frame would say it. */
export function spellOut(commit: ServerFrames['commit']): Omit<ServerFrames['events'], 'now'> {
  const [match, firstSeq, at, events, prompt, legal] = commit;
  const logged = events.map((event, index) => ({ seq: firstSeq + index, at, ...event }));
  return { match, events: logged, prompt, ...(legal && { legal }) };
}

/** With this in its address's query, a socket is nobody's. A browser cannot leave its cookie out of an upgrade. */
export const ANONYMOUS_SOCKET = 'anonymous';

/** The code with which a socket closes when its session ends. */
export const SESSION_ENDED = 4401;

/** The code with which a socket closes when its node is stopping. Connect again at once. */
export const NODE_STOPPING = 1012;
