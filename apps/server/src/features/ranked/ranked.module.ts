import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BlocksModule } from '../blocks/blocks.module';
import { MatchHostModule } from '../match-host/match-host.module';
import { MatchesModule } from '../matches/matches.module';
import { TablesModule } from '../tables/tables.module';
import { Matchmaker } from './matchmaker';
import { ProfileStore } from './profile.store';
import { QueuePresence } from './queue-presence';
import { QueueController } from './queue.controller';
import { QueueService } from './queue.service';
import { QueueStore } from './queue.store';
import { rankedPersonalData } from './ranked.personal-data';
import { RatingsRebuildStore } from './ratings-rebuild.store';
import { ResultRecorder } from './result-recorder';
import { ResultStore } from './result.store';
import { ResultsController } from './results.controller';
import { VoidPreviewsService } from './void-previews.service';
import { VoidsService } from './voids.service';

@Module({
  imports: [AccountsModule, BlocksModule, MatchesModule, MatchHostModule, TablesModule],
  controllers: [QueueController, ResultsController],
  providers: [
    Matchmaker,
    ProfileStore,
    QueuePresence,
    QueueService,
    QueueStore,
    RatingsRebuildStore,
    ResultRecorder,
    ResultStore,
    VoidPreviewsService,
    VoidsService,
    rankedPersonalData,
  ],
  exports: [QueueService, VoidPreviewsService],
})
export class RankedModule {}
