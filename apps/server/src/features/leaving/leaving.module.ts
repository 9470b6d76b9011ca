import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { RankedModule } from '../ranked/ranked.module';
import { TablesModule } from '../tables/tables.module';
import { LeavingService } from './leaving.service';

@Module({
  imports: [MatchesModule, RankedModule, TablesModule],
  providers: [LeavingService],
  exports: [LeavingService],
})
export class LeavingModule {}
