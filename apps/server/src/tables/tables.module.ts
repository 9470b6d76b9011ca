import { Module, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Chore } from '../chore';
import { MatchesModule } from '../matches/matches.module';
import { Tables } from './tables';
import { TablesController } from './tables.controller';

const CLEARING_INTERVAL_MS = 60_000;

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [TablesController],
  providers: [Tables],
  exports: [Tables],
})
export class TablesModule implements OnModuleInit, OnModuleDestroy {
  private readonly clearing = new Chore(CLEARING_INTERVAL_MS, () => this.tables.clearAbandoned());

  constructor(private readonly tables: Tables) {}

  onModuleInit(): void {
    this.clearing.nudge();
  }

  onModuleDestroy(): Promise<void> {
    return this.clearing.stop();
  }
}
