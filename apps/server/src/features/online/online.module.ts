import { Module } from '@nestjs/common';
import { MatchHostModule } from '../match-host/match-host.module';
import { OnlineRecorder } from './online-recorder';
import { OnlineController } from './online.controller';
import { onlinePersonalData } from './online.personal-data';
import { OnlineService } from './online.service';
import { OnlineStore } from './online.store';

@Module({
  imports: [MatchHostModule],
  controllers: [OnlineController],
  providers: [OnlineRecorder, OnlineService, OnlineStore, onlinePersonalData],
  exports: [OnlineService],
})
export class OnlineModule {}
