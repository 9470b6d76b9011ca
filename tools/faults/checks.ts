import { isDeepStrictEqual } from 'node:util';
import { rulesOf } from '@crumbtrail/catalog';
import { range } from '@crumbtrail/engine';
import { verifyRecord } from '@crumbtrail/match';
import { isGameEvent, type Logged } from '@crumbtrail/protocol';
import type { MatchRecord } from '@crumbtrail/record';
import { commitsOf } from './commits';
import { expiriesIn } from './expiries';
import { type ClientLog, type Fault, type History, type MatchHistory } from './history';
import { TOURNAMENT_CHECKS } from './tournament-checks';

/** A signal takes a moment to land, so a commit this soon after a fault began may have come before it. */
const SIGNAL_MS = 50;
/** A node may take this long to act on the last answer that it had before a silence. */
const SILENCE_UNNOTICED_MS = 1000;
/** Nodes count on the monotonic clock, which may drift from the one that stamps commits. */
const DRIFT_MS = 50;
/** The same four accounts are rated only this often in a day, which a long run reaches. */
const RATED_IN_A_DAY = 10;

type Check = (history: History) => Iterable<string>;
type Recorded = MatchHistory & { readonly record: MatchRecord };

/** The invariants of a run. Each check yields the violations that it finds in a history. */
export const CHECKS = {
  'every acknowledged command is in the log once': forEachRecord(acknowledgedOnce),
  'every client got each event once, in order': forEachRecord(deliveredOnce),
  'every record verifies': forEachRecord(verifies),
  'every match ended': ended,
  'every result was rated once': ratedOnce,
  'the outbox emptied into Kafka': outboxPublished,
  'no prompt expired while its node or the database was down': forEachRecord(expiredFairly),
  'no prompt expired early': forEachRecord(expiredInFull),
  ...TOURNAMENT_CHECKS,
  'nothing else went wrong': ({ unexpected }) => unexpected,
} satisfies Record<string, Check>;

/** The violations under each check's name. A check that passes is left out. */
export function violationsIn(history: History): Record<string, readonly string[]> {
  const all = Object.entries<Check>(CHECKS).map(([name, check]) => [name, [...check(history)]] as const);
  return Object.fromEntries(all.filter(([, violations]) => violations.length > 0));
}

/** A match with no record fails the check that it ended. */
function forEachRecord(check: (match: Recorded, history: History) => Iterable<string>): Check {
  return (history) =>
    history.matches.flatMap(({ record, ...match }) =>
      record ? [...check({ ...match, record }, history)].map((violation) => `${match.id}: ${violation}`) : [],
    );
}

function* acknowledgedOnce({ record, clientLogs }: Recorded): Iterable<string> {
  const commits = commitsOf(record);
  for (const { seat, acks, staleIds } of clientLogs) {
    const logged = (id: string): number[] =>
      commits
        .filter(({ cause }) => cause.kind === 'command' && cause.seat === seat && cause.id === id)
        .map(({ lastSeq }) => lastSeq);
    for (const { id, seq } of acks) {
      const seqs = logged(id);
      if (seqs.length !== 1) yield `command ${id} was acknowledged, and is in the log ${seqs.length} times`;
      else if (seqs[0] !== seq) yield `command ${id} was acknowledged with ${seq}, but ends at ${seqs.join()}`;
    }
    for (const id of staleIds) if (logged(id).length > 0) yield `command ${id} was refused, but is in the log`;
  }
}

function* deliveredOnce({ record, clientLogs }: Recorded): Iterable<string> {
  for (const { seat, received } of clientLogs) {
    const due = eventsFor(record, seat);
    const wrong = range(Math.max(due.length, received.length)).find(
      (index) => !isDeepStrictEqual(received[index]?.event, due[index]),
    );
    if (wrong === undefined) continue;
    const [got, expected] = [received[wrong]?.event, due[wrong]].map((event) => JSON.stringify(event ?? 'nothing'));
    yield `seat ${seat ?? 'none'} got ${got ?? ''} in place of ${expected ?? ''}`;
  }
}

function eventsFor(record: MatchRecord, seat: ClientLog['seat']): Logged[] {
  const rules = rulesOf(record);
  return record.events.map(({ seq, at, ...event }) => ({
    seq,
    at,
    ...(isGameEvent(event) ? rules.redact(event, seat ?? 'spectator') : event),
  }));
}

function* verifies({ id, record }: Recorded, { keys }: History): Iterable<string> {
  const fault = verifyRecord(record);
  if (fault) yield `its record fails at ${JSON.stringify(fault)}`;
  if (record.match !== id) yield `its record is of ${record.match}`;
  if (!keys.includes(record.key)) yield 'its record is signed by a key that the site does not list';
}

function* ended({ matches, left }: History): Iterable<string> {
  for (const { id, record } of matches) if (!record) yield `${id} has no record`;
  if (left.liveMatches > 0) yield `${left.liveMatches} matches are still live`;
}

/** An account's changes must form one chain that ends at its profile. A result counted twice, or not at all, breaks that. */
function* ratedOnce({ matches, profiles }: History): Iterable<string> {
  const ratedCounts = new Map<string, number>();
  for (const { id, ranked, accounts, record, result } of matches) {
    const party = accounts.toSorted().join();
    const count = ratedCounts.get(party) ?? 0;
    if (result?.rated === 'yes') ratedCounts.set(party, count + 1);
    if (result?.rated === 'repeat' && count >= RATED_IN_A_DAY) continue;
    if (record && result?.rated !== (ranked ? 'yes' : 'friendly')) yield `${id} is rated: ${result?.rated ?? 'never'}`;
  }

  for (const { name, ratings } of profiles) {
    for (const [game, rating] of Object.entries(ratings)) {
      const changes = matches
        .filter((match) => match.game === game)
        .flatMap(({ accounts, result }) => result?.seats[accounts.indexOf(name)]?.change ?? []);
      const played = matches.filter(
        (match) => match.game === game && match.accounts.includes(name) && match.result?.rated !== 'repeat',
      ).length;
      if (rating.matches !== played || changes.length !== played)
        yield `${name} played ${played} of ${game}, has ${changes.length} changes, and is rated for ${rating.matches}`;
      if (changes.some(({ after }, index) => after !== (changes[index + 1]?.before ?? rating.rating)))
        yield `${name}'s changes in ${game} do not lead to ${rating.rating}: ${JSON.stringify(changes)}`;
    }
  }
}

/** Delivery to Kafka is at least once, so a repeat there is no violation. */
function* outboxPublished({ matches, left, hasKafka }: History): Iterable<string> {
  if (left.outboxRows > 0) yield `${left.outboxRows} rows are still in the outbox`;
  if (!hasKafka) return;
  for (const { id, record, isPublic, inKafka } of matches) {
    if (!record) continue;
    if (!isDeepStrictEqual([...new Set(inKafka.commits)], range(record.commits.length)))
      yield `${id}: Kafka's commits are not the log's, in order`;
    const published = new Map(inKafka.publicEvents.map((event) => [JSON.stringify(event), event]));
    if (!isDeepStrictEqual([...published.values()], isPublic ? eventsFor(record, null) : []))
      yield `${id}: the public topic does not hold ${isPublic ? 'what its spectators saw' : 'nothing of it'}`;
  }
}

/**
 * Stricter than its name: no outage may have begun while an expired prompt was open, even one that was over in time. A
 * drain is none, since the node hands its clocks to another.
 */
function* expiredFairly(match: Recorded, history: History): Iterable<string> {
  for (const { nodes, askedAt, at } of expiriesIn(match, history)) {
    const tookTime = ({ kind, node, down, silence }: Fault): boolean => {
      if (silence) {
        const isHit = nodes.some((id) => silence.nodes.includes(id));
        return isHit && askedAt < down.to - SIGNAL_MS && down.from + SILENCE_UNNOTICED_MS < at;
      }
      const isHit = kind === 'restart-postgres' || (kind !== 'drain' && node !== null && nodes.includes(node));
      return isHit && askedAt - SIGNAL_MS < down.from && down.from < at - SIGNAL_MS;
    };
    const outage = history.faults.find(tookTime);
    if (outage) yield `the prompt asked at ${askedAt} expired at ${at}, in spite of ${JSON.stringify(outage)}`;
  }
}

function* expiredInFull(match: Recorded, history: History): Iterable<string> {
  for (const { askedAt, at, isExact, timeMs } of expiriesIn(match, history))
    if (isExact && at - askedAt < timeMs - DRIFT_MS)
      yield `the prompt asked at ${askedAt} had ${at - askedAt} of its ${timeMs} ms`;
}
