import 'reflect-metadata';
import { games } from '@crumbtrail/catalog';
import { MatchHost } from '@crumbtrail/match';
import { type Database, PostgresMatchStore } from '@crumbtrail/postgres';
import { rebuildRatings } from '../features/ranked/ratings-rebuild';
import { RatingsRebuildStore } from '../features/ranked/ratings-rebuild.store';
import { LeagueStore } from '../features/tournaments/league.store';
import { rebuildStandings } from '../features/tournaments/match-scores';
import { ScoreStore } from '../features/tournaments/score.store';
import { TournamentStore } from '../features/tournaments/tournament.store';
import { logError } from '../platform/log';
import type { Settings } from '../platform/settings';
import { refuseMissingDatabase, withDatabase } from './database';
import { refuseRunningSite } from './running-site/running-site';

export function rebuildAllRatings(settings: Settings): Promise<void> {
  return withLogs('rebuild-ratings', settings, async (database, host) => {
    for (const { id } of games) {
      const count = await rebuildRatings({ store: new RatingsRebuildStore(database), host }, id, 'logs');
      report(id, count, 'ranked');
    }
  });
}

export function rebuildAllStandings(settings: Settings): Promise<void> {
  return withLogs('rebuild-standings', settings, async (database, host) => {
    const stores = {
      tournaments: new TournamentStore(database),
      scores: new ScoreStore(database),
      leagues: new LeagueStore(database),
    };
    report('standings', await rebuildStandings({ host, ...stores }), 'tournament');
  });
}

async function withLogs(
  command: string,
  settings: Settings,
  work: (database: Database, host: MatchHost) => Promise<void>,
): Promise<void> {
  await refuseRunningSite(command, settings);
  refuseMissingDatabase(settings);
  await withDatabase(settings, 'use', (database) => {
    const store = new PostgresMatchStore(database);
    return work(database, new MatchHost({ store, node: 'rebuild', attemptCap: null, onError: logError }));
  });
}

function report(subject: string, count: number, kind: string): void {
  process.stdout.write(`${subject}: rebuilt from ${count} ${kind} ${count === 1 ? 'match' : 'matches'}\n`);
}
