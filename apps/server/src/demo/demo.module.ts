import { Module } from '@nestjs/common';
import { AccountStore } from '../features/accounts/account.store';
import { AccountsModule } from '../features/accounts/accounts.module';
import { LeavingModule } from '../features/leaving/leaving.module';
import { DisputeStore } from '../features/moderation/dispute.store';
import { ModerationModule } from '../features/moderation/moderation.module';
import { ProfileStore } from '../features/ranked/profile.store';
import { QueueStore } from '../features/ranked/queue.store';
import { RankedModule } from '../features/ranked/ranked.module';
import { TableStore } from '../features/tables/table.store';
import { ConductStore } from '../features/teaming/conduct.store';
import { LeagueStore } from '../features/tournaments/league.store';
import { TournamentStore } from '../features/tournaments/tournament.store';
import { Demo } from './demo';
import { DemoAccounts } from './demo-accounts';
import { DemoLeague } from './demo-league';
import { DemoMatches } from './demo-matches';
import { DemoPair } from './demo-pair';
import { DemoController } from './demo.controller';

/** Loaded only for `--demo`. It uses features' stores directly, since it arranges what their services would refuse. */
@Module({
  imports: [AccountsModule, LeavingModule, ModerationModule, RankedModule],
  controllers: [DemoController],
  providers: [
    ...[Demo, DemoAccounts, DemoLeague, DemoMatches, DemoPair],
    ...[AccountStore, ConductStore, DisputeStore, LeagueStore, ProfileStore, QueueStore, TableStore, TournamentStore],
  ],
})
export class DemoModule {}
