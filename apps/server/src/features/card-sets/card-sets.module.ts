import { Module } from '@nestjs/common';
import { CardSetStore } from './card-set.store';
import { CardSetsController } from './card-sets.controller';
import { cardSetsPersonalData } from './card-sets.personal-data';
import { CardSetsService } from './card-sets.service';

@Module({
  controllers: [CardSetsController],
  providers: [CardSetsService, CardSetStore, cardSetsPersonalData],
  exports: [CardSetsService],
})
export class CardSetsModule {}
