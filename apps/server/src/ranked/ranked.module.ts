import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { TablesModule } from '../tables/tables.module';
import { PlayersController } from './players.controller';
import { Queue } from './queue';
import { QueueController } from './queue.controller';
import { Results } from './results';
import { Voids } from './voids';

@Module({
  imports: [AccountsModule, MatchesModule, TablesModule],
  controllers: [PlayersController, QueueController],
  providers: [Queue, Results, Voids],
  exports: [Queue, Voids],
})
export class RankedModule {}
