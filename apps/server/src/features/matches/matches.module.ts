import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchHostModule } from '../match-host/match-host.module';
import { TablesModule } from '../tables/tables.module';
import { Audience } from './audience';
import { CommandFrame } from './command.frame';
import { MatchesController } from './matches.controller';
import { MatchesService } from './matches.service';
import { SeatStore } from './seat.store';
import { WatchFrames } from './watch.frames';

@Module({
  imports: [AccountsModule, MatchHostModule, TablesModule],
  controllers: [MatchesController],
  providers: [Audience, CommandFrame, MatchesService, SeatStore, WatchFrames],
  exports: [Audience, MatchesService],
})
export class MatchesModule {}
