import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { Records } from './records';
import { RecordsController } from './records.controller';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [RecordsController],
  providers: [Records],
  exports: [Records],
})
export class RecordsModule {}
