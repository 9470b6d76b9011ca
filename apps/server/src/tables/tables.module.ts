import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { Tables } from './tables';
import { TablesController } from './tables.controller';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [TablesController],
  providers: [Tables],
  exports: [Tables],
})
export class TablesModule {}
