import { MatchHost } from '@crumbtrail/match';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import { PeriodicTask } from '../../platform/periodic-task';
import { RetryBackoff } from '../../platform/retry-backoff';
import { LeagueStore } from './league.store';
import { scoreMatch, type ScoringDeps } from './match-scores';
import { RoundsService } from './rounds.service';
import { ScoreStore } from './score.store';
import { TournamentStore } from './tournament.store';

const RUNNING_INTERVAL_MS = 500;

/** A background task that scores matches and advances tournaments. It finds both in the database, so a crash loses none. */
@Injectable()
export class TournamentRunner implements OnModuleInit, OnModuleDestroy {
  private readonly running: PeriodicTask;
  private readonly backoff = new RetryBackoff();
  private readonly scoring: ScoringDeps;

  constructor(
    private readonly tournaments: TournamentStore,
    private readonly scores: ScoreStore,
    private readonly rounds: RoundsService,
    private readonly changes: Changes,
    leagues: LeagueStore,
    host: MatchHost,
    cluster: Cluster,
  ) {
    this.running = new PeriodicTask(RUNNING_INTERVAL_MS, () => this.run(), cluster);
    this.scoring = { host, tournaments, scores, leagues };
  }

  onModuleInit(): void {
    this.running.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.running.stop();
  }

  private async run(): Promise<void> {
    for (const match of await this.scores.unscored(this.backoff.waiting)) {
      await this.backoff.attempt(match.id, () => scoreMatch(this.scoring, match));
      this.changes.announceSoon(`tournament ${match.tournamentId}`);
    }
    for (const id of await this.tournaments.due(this.backoff.waiting))
      await this.backoff.attempt(id, () => this.rounds.advance(id));
  }
}
