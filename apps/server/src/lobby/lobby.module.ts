import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AudienceModule } from '../audience/audience.module';
import { Listings } from './listings';
import { LobbyController } from './lobby.controller';

@Module({
  imports: [AccountsModule, AudienceModule],
  controllers: [LobbyController],
  providers: [Listings],
  exports: [Listings],
})
export class LobbyModule {}
