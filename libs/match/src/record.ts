import type { Attempt } from '@crumbtrail/protocol';
import { commitmentTo, RECORD_FORMAT, type UnsignedRecord } from '@crumbtrail/record';
import { attemptsAmong, loggedEventsOf } from './commit';
import type { MatchLog } from './log';

/**
 * Room for thousands of refused attempts for each seat. Unbounded, one player could make a record too large to read.
 */
const REFUSED_CHARACTERS_EACH = 512 * 1024;

/** A finished match as one document. */
export function recordOf(
  { header, commits }: Pick<MatchLog, 'header' | 'commits'>,
  refused: readonly Attempt[],
): UnsignedRecord {
  const { id, game, rulesVersion, ranked, clock, cardSet, cards, luck, seats } = header;
  const spent = new Map<number, number>();
  const kept = attemptsAmong([], refused).filter((attempt) => {
    const total = (spent.get(attempt.seat) ?? 0) + JSON.stringify(attempt).length;
    spent.set(attempt.seat, total);
    return total <= REFUSED_CHARACTERS_EACH;
  });
  return {
    ...{ format: RECORD_FORMAT, match: id, game, rulesVersion, ranked, clock },
    seats: seats.map(({ bot }) => ({ bot })),
    ...{ cardSet, cards, commitment: commitmentTo(luck.seed), seed: luck.seed, nonces: luck.nonces },
    commits: commits.map(({ firstSeq, node, cause }) => ({ seq: firstSeq, node, ...cause })),
    events: commits.flatMap((commit) => loggedEventsOf(commit)),
    attempts: attemptsAmong(commits, kept.map(withoutLoneSurrogates)),
    attemptsLeftOut: refused.length - kept.length,
  };
}

/** Replaces lone surrogates, which a refused command may hold and RFC 8785 cannot encode. */
function withoutLoneSurrogates(attempt: Attempt): Attempt {
  const mend = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value;
  return JSON.parse(JSON.stringify(attempt, mend)) as Attempt;
}
