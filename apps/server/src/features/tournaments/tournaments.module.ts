import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BlocksModule } from '../blocks/blocks.module';
import { LeavingModule } from '../leaving/leaving.module';
import { MatchHostModule } from '../match-host/match-host.module';
import { TablesModule } from '../tables/tables.module';
import { CheckInClock } from './check-in-clock';
import { EntriesService } from './entries.service';
import { EntryStore } from './entry.store';
import { LeagueViews } from './league-views';
import { LeagueStore } from './league.store';
import { LeaguesController } from './leagues.controller';
import { OrganisingService } from './organising.service';
import { RoundPairer } from './round-pairer';
import { RoundStore } from './round.store';
import { RoundsService } from './rounds.service';
import { Schedule } from './schedule';
import { ScoreStore } from './score.store';
import { TournamentRunner } from './tournament-runner';
import { TournamentViews } from './tournament-views';
import { TournamentStore } from './tournament.store';
import { TournamentsController } from './tournaments.controller';
import { tournamentsPersonalData } from './tournaments.personal-data';
import { TournamentsTopics } from './tournaments.topics';

@Module({
  imports: [AccountsModule, BlocksModule, LeavingModule, MatchHostModule, TablesModule],
  controllers: [LeaguesController, TournamentsController],
  providers: [
    ...[CheckInClock, EntriesService, OrganisingService, RoundPairer, RoundsService, TournamentRunner],
    ...[LeagueViews, Schedule, TournamentViews, TournamentsTopics],
    ...[EntryStore, LeagueStore, RoundStore, ScoreStore, TournamentStore],
    tournamentsPersonalData,
  ],
  exports: [LeagueViews, RoundsService, Schedule, TournamentViews],
})
export class TournamentsModule {}
