import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { Remarks } from './remarks';
import { RemarksController } from './remarks.controller';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [RemarksController],
  providers: [Remarks],
  exports: [Remarks],
})
export class RemarksModule {}
