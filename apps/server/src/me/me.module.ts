import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { RankedModule } from '../ranked/ranked.module';
import { TablesModule } from '../tables/tables.module';
import { Me } from './me';
import { MeController } from './me.controller';

@Module({
  imports: [AccountsModule, MatchesModule, RankedModule, TablesModule],
  controllers: [MeController],
  providers: [Me],
  exports: [Me],
})
export class MeModule {}
