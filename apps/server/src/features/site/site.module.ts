import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LobbyModule } from '../lobby/lobby.module';
import { MatchesModule } from '../matches/matches.module';
import { SiteSettingsModule } from '../site-settings/site-settings.module';
import { Previews } from './previews';
import { SiteController } from './site.controller';

@Module({
  imports: [AccountsModule, LobbyModule, MatchesModule, SiteSettingsModule],
  controllers: [SiteController],
  providers: [Previews],
})
export class SiteModule {}
