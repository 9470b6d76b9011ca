import { rulesOf } from '@crumbtrail/catalog';
import { ascending, canonicalJson, type Game, range } from '@crumbtrail/engine';
import type { Attempt, Logged, MatchEvent } from '@crumbtrail/protocol';
import {
  cardSetHash,
  commitmentTo,
  hasValidSignature,
  type MatchRecord,
  type RecordedCommit,
} from '@crumbtrail/record';
import { acceptedAttemptsIn, type Commit, loggedEventsOf } from './commit';
import { MatchLog } from './log';
import { eventFor, MATCH_REQUESTS } from './requests';

export type VerifyFailure =
  | { readonly kind: 'seed' | 'cards' | 'attempts' | 'signature' }
  /** The first event that is wrong, missing or one too many. */
  | { readonly kind: 'event'; readonly seq: number };

/**
 * Verifies a record from `readRecord` under the rules version that it names. Returns the first failure, or null. The
 * signature is checked last: any change breaks it, while the other checks can say where the change is.
 */
export function verifyRecord(record: MatchRecord): VerifyFailure | null {
  return verifyRecordWith(rulesOf(record), record);
}

/** {@link verifyRecord}, for a script that loads one game's rules and must not bundle the others'. */
export function verifyRecordWith(game: Game, record: MatchRecord): VerifyFailure | null {
  if (commitmentTo(record.seed) !== record.commitment) return { kind: 'seed' };
  const log = cardSetHash(record.cards) === record.cardSet ? blankLogFor(game, record) : null;
  if (!log) return { kind: 'cards' };
  const seq = firstMismatch(log, record);
  if (seq !== null) return { kind: 'event', seq };
  const accepted = record.attempts.filter(({ outcome }) => outcome === 'accepted');
  if (asUnordered(accepted) !== asUnordered(acceptedAttemptsIn(log.commits))) return { kind: 'attempts' };
  return hasValidSignature(record) ? null : { kind: 'signature' };
}

function blankLogFor(game: Game, record: MatchRecord): MatchLog | null {
  const { match: id, rulesVersion, cardSet, cards, seed, nonces, clock, ranked } = record;
  const seats = record.seats.map(({ bot }) => ({ userId: null, bot }));
  const header = { id, tableId: '', game: record.game, rulesVersion, cardSet, cards, clock, ranked, seats };
  return unlessItThrows(() => new MatchLog({ ...header, luck: { seed, nonces }, visibility: 'unlisted' }, game));
}

/** Replays the causes through the code that live matches use. Returns the first `seq` at which the record differs. */
function firstMismatch(log: MatchLog, { commits, events }: MatchRecord): number | null {
  for (const recorded of commits) {
    const first = events[log.seq];
    const commit = first && recorded.seq === log.seq + 1 ? unlessItThrows(() => redraft(log, recorded, first)) : null;
    if (!commit) return log.seq + 1;
    const wrong = loggedEventsOf(commit).find(
      (event) => canonicalJson(event) !== canonicalJson(events[event.seq - 1] ?? null),
    );
    if (wrong) return wrong.seq;
    log.add(commit);
  }
  return !log.isOver || events.length > log.seq ? log.seq + 1 : null;
}

/** Drafts the commit for a recorded cause. Null if a live match would have refused that cause here. */
function redraft(log: MatchLog, cause: RecordedCommit, first: Logged): Commit | null {
  const stamp = { node: cause.node, at: first.at };
  const { openPrompt } = log;
  if (cause.kind === 'start') return log.length === 0 ? log.draftStart(stamp) : null;
  if (!openPrompt) return null;
  if (cause.kind === 'command') {
    const command = log.game.parseCommand(cause.command);
    const isByBot = log.attendanceTracker.botIn(cause.seat) !== null;
    if (!command || cause.prompt !== openPrompt.id || isByBot !== (cause.by === 'bot')) return null;
    const draft = log.draftCommand({ ...cause, command }, stamp);
    return 'rule' in draft ? null : draft;
  }
  if (cause.kind === 'expiry') return openPrompt.closesAt === null ? null : log.draftExpiry(stamp);
  const written = canonicalJson(first);
  const event = possibleMatchEvents(log, openPrompt.id).find(
    (possible) => canonicalJson({ ...possible, seq: first.seq, at: first.at }) === written,
  );
  return event ? log.draftMatchEvent(event, stamp) : null;
}

function possibleMatchEvents(log: MatchLog, prompt: string): MatchEvent[] {
  const people = range(log.header.seats.length).filter((seat) => !log.header.seats[seat]?.bot);
  const granted = people.flatMap((seat) => MATCH_REQUESTS.map((request) => eventFor(request, seat, log)));
  return [
    { type: 'PromptRenewed', prompt },
    { type: 'MatchAbandoned' },
    ...granted.filter((event) => event !== null && 'type' in event),
  ];
}

function asUnordered(attempts: readonly Attempt[]): string {
  return ascending(attempts.map(canonicalJson)).join();
}

/** The rules trust their cards, and a forged record's can make them throw. */
function unlessItThrows<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
