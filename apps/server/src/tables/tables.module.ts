import { Module, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CardSetsModule } from '../card-sets/card-sets.module';
import { Chore } from '../chore';
import { MatchesModule } from '../matches/matches.module';
import { Tables, TIDYING_INTERVAL_MS } from './tables';
import { TablesController } from './tables.controller';

@Module({
  imports: [AccountsModule, CardSetsModule, MatchesModule],
  controllers: [TablesController],
  providers: [Tables],
  exports: [Tables],
})
export class TablesModule implements OnModuleInit, OnModuleDestroy {
  private readonly tidying = new Chore(TIDYING_INTERVAL_MS, () => this.tables.tidy());

  constructor(private readonly tables: Tables) {}

  onModuleInit(): void {
    this.tidying.nudge();
  }

  onModuleDestroy(): Promise<void> {
    return this.tidying.stop();
  }
}
