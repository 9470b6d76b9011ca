import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { MatchesModule } from '../matches/matches.module';
import { Audience } from './audience';
import { AudienceChat } from './audience-chat';
import { AudienceController } from './audience.controller';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [AudienceController],
  providers: [Audience, AudienceChat],
  exports: [Audience, AudienceChat],
})
export class AudienceModule {}
