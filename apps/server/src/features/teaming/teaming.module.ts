import { Module } from '@nestjs/common';
import { MatchHostModule } from '../match-host/match-host.module';
import { ModerationModule } from '../moderation/moderation.module';
import { ConductStore } from './conduct.store';
import { TeamingController } from './teaming.controller';
import { TeamingService } from './teaming.service';

@Module({
  imports: [MatchHostModule, ModerationModule],
  controllers: [TeamingController],
  providers: [ConductStore, TeamingService],
})
export class TeamingModule {}
