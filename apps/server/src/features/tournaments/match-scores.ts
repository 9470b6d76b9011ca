import type { MatchHost } from '@crumbtrail/match';
import { scoresIn } from '@crumbtrail/tournaments';
import { finishedIn } from '../ranked/ratings-rebuild';
import type { LeagueStore } from './league.store';
import type { ScoreStore } from './score.store';
import type { TournamentStore } from './tournament.store';

export interface ScoringDeps {
  readonly host: MatchHost;
  readonly tournaments: TournamentStore;
  readonly scores: ScoreStore;
  readonly leagues: LeagueStore;
}

/** Works out a finished match's scores from its log, and stores them. Any node may do so, any number of times. */
export async function scoreMatch(deps: ScoringDeps, match: { id: string; tournamentId: string }): Promise<void> {
  const log = await deps.host.read(match.id);
  const { outcome, seats } = finishedIn(log, match.id);
  const departures = seats.map(({ departure }) => departure);
  const scores = scoresIn(outcome, departures, (seat) => log?.scoreOf(seat) ?? 0).flatMap((score, seat) => {
    const userId = seats[seat]?.userId;
    return userId ? { ...score, userId } : [];
  });
  await deps.tournaments.locked(match.tournamentId, async (tournament, manager) => {
    await deps.scores.save(manager, match, scores);
    await deps.leagues.updateEnding(manager, tournament);
  });
}

/** Scores every tournament's matches again, and returns how many. The standings stay readable throughout. */
export async function rebuildStandings(deps: ScoringDeps): Promise<number> {
  let count = 0;
  for (
    let page = await deps.scores.endedAfter('');
    page.length > 0;
    page = await deps.scores.endedAfter(page.at(-1)?.id ?? '')
  ) {
    for (const match of page) await scoreMatch(deps, match);
    count += page.length;
  }
  return count;
}
