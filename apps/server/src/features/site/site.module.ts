import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LobbyModule } from '../lobby/lobby.module';
import { MatchesModule } from '../matches/matches.module';
import { SiteSettingsModule } from '../site-settings/site-settings.module';
import { TablesModule } from '../tables/tables.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { Previews } from './previews';
import { SiteIdentity } from './site-identity';
import { SiteController } from './site.controller';

@Module({
  imports: [AccountsModule, LobbyModule, MatchesModule, SiteSettingsModule, TablesModule, TournamentsModule],
  controllers: [SiteController],
  providers: [Previews, SiteIdentity],
  exports: [SiteIdentity],
})
export class SiteModule {}
