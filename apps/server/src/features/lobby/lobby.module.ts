import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { RankedModule } from '../ranked/ranked.module';
import { ListingStore } from './listing.store';
import { LobbyController } from './lobby.controller';
import { LobbyService } from './lobby.service';

@Module({
  imports: [AccountsModule, MatchesModule, RankedModule],
  controllers: [LobbyController],
  providers: [ListingStore, LobbyService],
  exports: [LobbyService],
})
export class LobbyModule {}
