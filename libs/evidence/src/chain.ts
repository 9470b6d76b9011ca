import { fold, type Game, isPass, type Seat, type Tagged } from '@crumbtrail/engine';
import {
  closingTime,
  type Commit,
  lastSeqOf,
  loggedEventsOf,
  type MatchHeader,
  type MatchLog,
  type RefusedAttempt,
} from '@crumbtrail/match';
import { type ChainPlace, isGameEvent } from '@crumbtrail/protocol';

/** A commit, and the true state that it was decided on. */
export interface Moment {
  readonly commit: Commit;
  readonly before: unknown;
}

/** A prompt, with every commit that came while it was open. */
export interface Asking {
  readonly id: string;
  readonly kind: 'move' | 'window';
  readonly openedBy: Commit;
  /** The true state as it opened. */
  readonly state: unknown;
  readonly moments: Moment[];
  /** The commit that last set its clock going. */
  timedBy: Commit;
  /** By its last deadline; null with no clock. */
  closesAt: number | null;
  ending: Moment | null;
}

export interface Chain extends ChainPlace {
  readonly header: MatchHeader;
  readonly game: Game;
  /** How many chains the match has. */
  readonly count: number;
  readonly askings: readonly Asking[];
  readonly commits: readonly Commit[];
  readonly refused: readonly RefusedAttempt[];
  readonly from: number;
  /** Infinity while it is still open. */
  readonly to: number;
}

/** The chain that an event belongs to. The deal belongs to the first. Null if the match has no such event. */
export function chainAt(log: MatchLog, seq: number, refused: readonly RefusedAttempt[]): Chain | null {
  if (seq < 1 || seq > log.seq) return null;
  const { header, game } = log;
  const openers = log.commits
    .flatMap((commit) => loggedEventsOf(commit))
    .filter((event) => isGameEvent(event) && game.opensChain(event));
  const starts = [1, ...openers.slice(1).map((event) => event.seq)];
  const index = starts.findLastIndex((start) => start <= seq);
  const [firstSeq = 1, nextSeq = log.seq + 1] = starts.slice(index);
  const isWithin = (some: number): boolean => some >= firstSeq && some < nextSeq;

  const all = askingsIn(log);
  const askings = all.filter((asking) => isWithin(openingSeqOf(asking)));
  const last = askings.at(-1);
  // A chain in which nobody was asked anything begins and ends within one commit.
  const from = (askings[0]?.openedBy ?? log.commits.findLast((commit) => commit.firstSeq <= firstSeq))?.at ?? 0;
  const placeOf = (attempt: RefusedAttempt): number => {
    const asking = askingAnsweredBy(attempt, all);
    return asking ? openingSeqOf(asking) : attempt.judgedAtSeq;
  };
  return {
    ...{ number: index + 1, count: starts.length, firstSeq, lastSeq: nextSeq - 1, header, game, askings },
    commits: askings.flatMap(({ moments }) => moments.map(({ commit }) => commit)),
    refused: refused.filter((attempt) => isWithin(placeOf(attempt))),
    from,
    to: last ? (last.ending?.commit.at ?? Infinity) : from,
  };
}

/** None if the attempt named a prompt that had not been asked when it was judged. */
export function askingAnsweredBy(
  { prompt, judgedAtSeq }: RefusedAttempt,
  askings: readonly Asking[],
): Asking | undefined {
  return askings.find((asking) => asking.id === prompt && openingSeqOf(asking) <= judgedAtSeq);
}

export function openingSeqOf({ openedBy }: Asking): number {
  return lastSeqOf(openedBy);
}

/** What a seat could do but pass. */
export function optionsOf(game: Game, state: unknown, seat: Seat): Tagged[] {
  return game.legal(state, seat).filter((command) => !isPass(command));
}

function askingsIn({ commits, game, header }: MatchLog): Asking[] {
  const askings: Asking[] = [];
  let state = game.initial({ seats: header.seats.length, cards: header.cards }, 'referee');
  for (const commit of commits) {
    const moment = { commit, before: state };
    const open = askings.at(-1);
    open?.moments.push(moment);
    state = fold(game, state, commit.events.filter(isGameEvent));
    const { kind } = game.status(state);
    const { prompt } = commit;
    if (open && open.id !== prompt?.id) open.ending = moment;
    if (!prompt || kind === 'result') break;
    const closesAt = closingTime(header.clock, kind, prompt.deadline);
    const clock = { timedBy: commit, closesAt };
    if (open?.id !== prompt.id)
      askings.push({ id: prompt.id, kind, openedBy: commit, state, moments: [], ...clock, ending: null });
    else if (open.closesAt !== closesAt) Object.assign(open, clock);
  }
  return askings;
}
