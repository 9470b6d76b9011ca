import type { MatchHost } from '@crumbtrail/match';
import type { ResultEntry, ResultStore } from '@crumbtrail/postgres';
import { Ledger } from '@crumbtrail/ratings';
import { readFinished } from './results';

/**
 * Folds a game's ranked matches again, from their logs and in the order in which they were rated. Results may go on coming
 * meanwhile: it catches up with them before it writes. Returns how many there were.
 */
export async function rebuildRatings(game: string, store: ResultStore, host: MatchHost): Promise<number> {
  const ledger = new Ledger();
  const entries: ResultEntry[] = [];
  for (;;) {
    const ids = await store.rankedAfter(game, entries.length);
    for (const matchId of ids) {
      const match = await readFinished(host, matchId);
      entries.push({ matchId, seats: match.seats.length, rated: ledger.enter(match) });
    }
    if (ids.length === 0 && (await store.replaceRatings(game, entries, ledger.standings))) return entries.length;
  }
}
