import { Module } from '@nestjs/common';
import { MatchHostModule } from '../match-host/match-host.module';
import { MatchesModule } from '../matches/matches.module';
import { RecordStore } from './record.store';
import { RecordsController } from './records.controller';
import { RecordsService } from './records.service';

@Module({
  imports: [MatchesModule, MatchHostModule],
  controllers: [RecordsController],
  providers: [RecordsService, RecordStore],
  exports: [RecordsService],
})
export class RecordsModule {}
