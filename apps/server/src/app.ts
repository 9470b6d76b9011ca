import type { Database } from '@crumbtrail/postgres';
import { Module } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AccountsModule } from './features/accounts/accounts.module';
import { BlocksModule } from './features/blocks/blocks.module';
import { CalendarModule } from './features/calendar/calendar.module';
import { CallsModule } from './features/calls/calls.module';
import { CardSetsModule } from './features/card-sets/card-sets.module';
import { ChatModule } from './features/chat/chat.module';
import { HeadToHeadModule } from './features/head-to-head/head-to-head.module';
import { HostingModule } from './features/hosting/hosting.module';
import { InvitationsModule } from './features/invitations/invitations.module';
import { LobbyModule } from './features/lobby/lobby.module';
import { MatchesModule } from './features/matches/matches.module';
import { MeModule } from './features/me/me.module';
import { ModerationModule } from './features/moderation/moderation.module';
import { OnlineModule } from './features/online/online.module';
import { RankedModule } from './features/ranked/ranked.module';
import { RecordsModule } from './features/records/records.module';
import { GuestsGuard } from './features/site-settings/guests.guard';
import { SiteSettingsModule } from './features/site-settings/site-settings.module';
import { serveManifest } from './features/site/manifest';
import { servePages } from './features/site/pages';
import { Previews } from './features/site/previews';
import { SiteIdentity } from './features/site/site-identity';
import { SiteModule } from './features/site/site.module';
import { TablesModule } from './features/tables/tables.module';
import { TeamingModule } from './features/teaming/teaming.module';
import { TournamentNewsModule } from './features/tournament-news/tournament-news.module';
import { TournamentsModule } from './features/tournaments/tournaments.module';
import { VisitorHashesGuard } from './features/visitor-hashes/visitor-hashes.guard';
import { VisitorHashesModule } from './features/visitor-hashes/visitor-hashes.module';
import { AccessGuard } from './platform/auth/access.guard';
import type { Cluster } from './platform/cluster/cluster';
import { createHttpAdapter } from './platform/http/adapter';
import { ProblemFilter } from './platform/http/problem.filter';
import { nestLogger } from './platform/operations/nest-logger';
import { PlatformModule } from './platform/platform.module';
import type { Settings } from './platform/settings';
import { SocketServer } from './platform/socket/socket-server';

@Module({
  imports: [
    AccountsModule,
    BlocksModule,
    CalendarModule,
    CallsModule,
    CardSetsModule,
    ChatModule,
    HeadToHeadModule,
    HostingModule,
    InvitationsModule,
    LobbyModule,
    MatchesModule,
    MeModule,
    ModerationModule,
    OnlineModule,
    RankedModule,
    RecordsModule,
    SiteModule,
    SiteSettingsModule,
    TablesModule,
    TeamingModule,
    TournamentNewsModule,
    TournamentsModule,
    VisitorHashesModule,
  ],
  providers: [
    // These two are the platform's, but need the accounts' sessions.
    SocketServer,
    { provide: APP_GUARD, useClass: AccessGuard },
    // After the access guard, which finds the caller.
    { provide: APP_GUARD, useClass: VisitorHashesGuard },
    { provide: APP_GUARD, useClass: GuestsGuard },
  ],
})
export class AppModule {}

export async function createApp(
  settings: Settings,
  database: Database,
  cluster: Cluster,
  pagesFolder: string,
): Promise<NestFastifyApplication> {
  const demo = settings.demo ? [(await import('./demo/demo.module')).DemoModule] : [];
  const root = { module: AppModule, imports: [PlatformModule.over(settings, database, cluster), ...demo] };
  const http = createHttpAdapter();
  const app = await NestFactory.create<NestFastifyApplication>(root, http, {
    logger: nestLogger,
    abortOnError: false,
    bodyParser: false,
  });
  const sendNotFoundPage = await servePages(http.getInstance(), pagesFolder, app.get(Previews), app.get(SiteIdentity));
  app.useGlobalFilters(new ProblemFilter(sendNotFoundPage));
  serveManifest(http.getInstance(), pagesFolder, app.get(SiteIdentity));
  return app.init();
}
