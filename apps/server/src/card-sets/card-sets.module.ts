import { games } from '@crumbtrail/catalog';
import { CardSetStore } from '@crumbtrail/postgres';
import { Module, type OnModuleInit } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CardSets } from './card-sets';
import { CardSetsController } from './card-sets.controller';

@Module({
  imports: [AccountsModule],
  controllers: [CardSetsController],
  providers: [CardSets],
  exports: [CardSets],
})
export class CardSetsModule implements OnModuleInit {
  constructor(private readonly store: CardSetStore) {}

  async onModuleInit(): Promise<void> {
    for (const game of games) await this.store.keep({ game: game.id, cards: game.houseCards });
  }
}
