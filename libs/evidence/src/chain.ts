import { fold, type Game, isPass, type Seat, type Tagged } from '@crumbtrail/engine';
import {
  closingTime,
  type Commit,
  lastSeqOf,
  loggedEventsOf,
  type MatchHeader,
  type MatchLog,
  type RefusedAttempt,
  setsClock,
} from '@crumbtrail/match';
import { type ChainPlace, isGameEvent, promptTime } from '@crumbtrail/protocol';

/** A commit, and the true state that it was decided on. */
export interface Decision {
  readonly commit: Commit;
  readonly before: unknown;
}

/** A prompt, with every commit that came while it was open. */
export interface PromptHistory {
  readonly id: string;
  readonly kind: 'move' | 'window';
  readonly openedBy: Commit;
  /** The true state as it opened. */
  readonly state: unknown;
  readonly decisions: Decision[];
  /** The commit that last started its clock. */
  timedBy: Commit;
  /** When it closes, by its latest deadline; null with no clock. */
  closesAt: number | null;
  ending: Decision | null;
}

export interface Chain extends ChainPlace {
  readonly header: MatchHeader;
  readonly game: Game;
  /** How many chains the match has. */
  readonly count: number;
  readonly prompts: readonly PromptHistory[];
  /** Those of the whole match. */
  readonly allPrompts: readonly PromptHistory[];
  readonly commits: readonly Commit[];
  readonly refused: readonly RefusedAttempt[];
  readonly from: number;
  /** Infinity while it is still open. */
  readonly to: number;
}

/** The chain that an event belongs to. The deal belongs to the first. Null if the match has no such event. */
export function chainAt(log: MatchLog, seq: number, refused: readonly RefusedAttempt[]): Chain | null {
  if (seq < 1 || seq > log.seq) return null;
  const { header, game, commits } = log;
  const openers = commits
    .flatMap((commit) => loggedEventsOf(commit))
    .filter((event) => isGameEvent(event) && game.opensChain(event));
  const starts = [1, ...openers.slice(1).map((event) => event.seq)];
  const index = starts.findLastIndex((start) => start <= seq);
  const [firstSeq = 1, nextSeq = log.seq + 1] = starts.slice(index);
  const isWithin = (some: number): boolean => some >= firstSeq && some < nextSeq;

  const all = promptsIn({ commits, game, header });
  const prompts = all.filter((history) => isWithin(openingSeqOf(history)));
  const last = prompts.at(-1);
  // A chain in which nobody was asked anything begins and ends within one commit.
  const from = (prompts[0]?.openedBy ?? commits.findLast((commit) => commit.firstSeq <= firstSeq))?.at ?? 0;
  const placeOf = (attempt: RefusedAttempt): number => {
    const history = promptAnsweredBy(attempt, all);
    return history ? openingSeqOf(history) : attempt.judgedAtSeq;
  };
  return {
    ...{ number: index + 1, count: starts.length, firstSeq, lastSeq: nextSeq - 1, header, game, prompts },
    allPrompts: all,
    commits: prompts.flatMap(({ decisions }) => decisions.map(({ commit }) => commit)),
    refused: refused.filter((attempt) => isWithin(placeOf(attempt))),
    from,
    to: last ? (last.ending?.commit.at ?? Infinity) : from,
  };
}

/** The prompt that an attempt answered. Undefined if that prompt had not yet opened when the attempt was refused. */
export function promptAnsweredBy(
  { prompt, judgedAtSeq }: RefusedAttempt,
  prompts: readonly PromptHistory[],
): PromptHistory | undefined {
  return prompts.find((history) => history.id === prompt && openingSeqOf(history) <= judgedAtSeq);
}

export function openingSeqOf({ openedBy }: PromptHistory): number {
  return lastSeqOf(openedBy);
}

/** A seat's legal commands, other than a pass. */
export function optionsOf(game: Game, state: unknown, seat: Seat): Tagged[] {
  return game.legal(state, seat).filter((command) => !isPass(command));
}

function promptsIn({ commits, game, header }: Pick<MatchLog, 'commits' | 'game' | 'header'>): PromptHistory[] {
  const prompts: PromptHistory[] = [];
  let state = game.initial({ seats: header.seats.length, cards: header.cards }, 'referee');
  for (const commit of commits) {
    const decision = { commit, before: state };
    const open = prompts.at(-1);
    open?.decisions.push(decision);
    state = fold(game, state, commit.events.filter(isGameEvent));
    const { kind } = game.status(state);
    const { prompt } = commit;
    if (open && open.id !== prompt?.id) open.ending = decision;
    if (!prompt || kind === 'result') break;
    const closesAt = closingTime(promptTime(header.clock, kind, game, state), prompt.deadline);

    if (open?.id !== prompt.id)
      prompts.push({
        id: prompt.id,
        kind,
        openedBy: commit,
        state,
        decisions: [],
        timedBy: commit,
        closesAt,
        ending: null,
      });
    else Object.assign(open, { closesAt }, setsClock(commit.events) && { timedBy: commit });
  }
  return prompts;
}
