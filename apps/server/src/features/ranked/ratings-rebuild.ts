import { finishedMatch, type MatchHost, type MatchLog } from '@crumbtrail/match';
import { decisionOn, type FinishedMatch, Ledger, skillsIn } from '@crumbtrail/ratings';
import type { RankedResult, RatingsRebuildStore, ResultEntry } from './ratings-rebuild.store';

/** Small, since no command is decided while a page of results is processed. */
const RESULTS_AT_ONCE = 50;
/** Small, so that a move which waits behind the write on the embedded database is not noticeably late. */
const ENTRIES_AT_ONCE = 150;

/** One pass over a game's ranked results, in the order in which they were rated. A void match is stepped over. */
class RatingsRebuild {
  readonly entries: ResultEntry[] = [];
  private readonly ledger = new Ledger();

  get standings(): Ledger['standings'] {
    return this.ledger.standings;
  }

  enter({ match, isRepeat }: { match: FinishedMatch; isRepeat: boolean }, isVoid: boolean): void {
    const skillsBefore = skillsIn(match, this.standings);
    const seats = isVoid || isRepeat ? null : this.ledger.enter(match);
    this.entries.push({
      matchId: match.id,
      users: match.seats.map(({ userId }) => userId),
      rated: isVoid ? 'void' : decisionOn(match, isRepeat),
      skillsBefore,
      changes: seats?.map(({ change }) => change) ?? null,
    });
  }
}

export interface Sources {
  readonly store: RatingsRebuildStore;
  readonly host: MatchHost;
}

type Trust = 'logs' | 'summaries';

/** `trust` says whether a stored summary may stand in for a log. */
export async function matchOf({ id, finish }: RankedResult, host: MatchHost, trust: Trust): Promise<FinishedMatch> {
  const match = (trust === 'summaries' && finish) || finishedIn(await host.read(id), id);
  // Who left early was decided when the match was first rated, and a change to that rule must not rewrite history.
  return { ...match, earlyLeavers: finish?.earlyLeavers };
}

/** It reads in pages, so that play goes on between them. */
async function* resultsAfter(
  { store, host }: Sources,
  game: string,
  number: number,
  trust: Trust,
): AsyncGenerator<RankedResult & { match: FinishedMatch }> {
  for (let read = number; ;) {
    const page = await store.rankedAfter(game, read, RESULTS_AT_ONCE);
    if (page.length === 0) return;
    for (const result of page) yield { ...result, match: await matchOf(result, host, trust) };
    read += page.length;
  }
}

/**
 * Rebuilds a game's ratings: all of them from the logs, or from the summaries only what a void has changed. Results may
 * go on coming meanwhile, and it catches up with them before it writes. Returns how many there were.
 */
export async function rebuildRatings(sources: Sources, game: string, trust: Trust): Promise<number> {
  const rebuild = new RatingsRebuild();
  const { store } = sources;
  let from = trust === 'logs' ? 0 : await store.unfinishedFrom(game);
  let written = 0;
  for (;;) {
    for await (const result of resultsAfter(sources, game, rebuild.entries.length, trust)) {
      const { voided, rated } = result;
      if (voided !== (rated === 'void')) from = Math.min(from, rebuild.entries.length);
      rebuild.enter(result, voided);
    }
    written = Math.max(written, Math.min(from, rebuild.entries.length));
    for (; rebuild.entries.length - written > ENTRIES_AT_ONCE; written += ENTRIES_AT_ONCE) {
      if ((await store.rewriteHistory(game, rebuild, written, written + ENTRIES_AT_ONCE)) === 'outdated')
        return rebuildRatings(sources, game, trust);
    }
    const outcome = await store.replace(game, rebuild, from, written);
    if (outcome === 'done') return rebuild.entries.length;
    if (outcome === 'outdated') return rebuildRatings(sources, game, trust);
  }
}

export function finishedIn(log: MatchLog | null, id: string): FinishedMatch {
  const match = log && finishedMatch(log);
  if (!match) throw new Error(`Match ${id} is marked as ended, but its log does not end`);
  return match;
}
