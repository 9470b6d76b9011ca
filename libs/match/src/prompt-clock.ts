import { itemAt, type Prompt, type Tagged } from '@crumbtrail/engine';
import type { MatchEvent, OpenPrompt, PromptTime } from '@crumbtrail/protocol';
import type { Commit, MatchHeader } from './commit';

/** Who is writing a commit, and when. */
export interface Stamp {
  readonly node: string;
  readonly at: number;
  /** Whether the service may have kept the open prompt's players waiting. No bank is then drawn on. */
  readonly hasLostTime?: boolean;
}

/** The open prompt, and the commit that last started its clock. */
export interface ActivePrompt extends OpenPrompt, Prompt, PromptTime {
  readonly closesAt: number | null;
  readonly askedBy: Commit;
}

/** What the game asks after a commit. `timeMs` is null with no limit, and in a pause. */
interface Question {
  readonly status: Prompt;
  readonly timeMs: number | null;
}

type Drafted = Pick<Commit, 'cause' | 'events'>;

/** When a deadline comes forward, a command that is on its way still has this long to arrive. */
const NOTICE_MS = 1000;

const CLOCK_SETTERS = new Set<string>(['PromptRenewed', 'MatchPaused', 'MatchResumed'] satisfies MatchEvent['type'][]);

export function setsClock(events: readonly Tagged[]): boolean {
  return events.some(({ type }) => CLOCK_SETTERS.has(type));
}

/** The prompt that a commit leaves open, with its deadline and the seats' banks. */
export function nextPrompt(
  { clock, seats }: MatchHeader,
  before: ActivePrompt | null,
  { status, timeMs }: Question,
  commit: Drafted,
  stamp: Stamp,
): OpenPrompt {
  const id = String(status.number);
  const running = before?.id === id && !setsClock(commit.events) ? before : null;
  const deadline = running ? running.deadline : timeMs === null ? null : stamp.at + timeMs;
  const { bankMs } = clock;
  if (!bankMs) return { id, deadline };

  const leftMs = before?.bank ? reservesAfter(before, running && status, commit, stamp) : seats.map(() => bankMs);
  const from = running ? (running.bank?.from ?? null) : status.kind === 'move' ? deadline : null;
  const bank = { leftMs, from };
  if (from === null || deadline === null) return { id, deadline, bank };
  // A prompt runs out for all its seats at once, so it lasts while any that it waits on has time, and no longer.
  const last = from + Math.max(...status.waiting.map((seat) => itemAt(leftMs, seat)));
  if (!running) return { id, deadline: last, bank };
  return {
    id,
    deadline: stamp.hasLostTime ? deadline : Math.min(deadline, Math.max(last, stamp.at + NOTICE_MS)),
    bank,
  };
}

/** Draws on the bank of each seat whose thinking this commit ends. `goesOn` is the same prompt, if its clock runs on. */
function reservesAfter(
  { bank, waiting }: ActivePrompt,
  goesOn: Prompt | null,
  { cause, events }: Drafted,
  { at, hasLostTime }: Stamp,
): readonly number[] {
  const { leftMs = [], from = null } = bank ?? {};
  if (from === null || hasLostTime || events[0]?.type === 'PromptRenewed') return leftMs;
  const overMs = (cause.kind === 'command' ? cause.arrivedAt : at) - from;
  if (overMs <= 0) return leftMs;
  return leftMs.map((left, seat) =>
    waiting.includes(seat) && !goesOn?.waiting.includes(seat) ? Math.max(0, left - overMs) : left,
  );
}
