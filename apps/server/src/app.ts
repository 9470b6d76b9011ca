import { type Database } from '@crumbtrail/postgres';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AccountsModule } from './accounts/accounts.module';
import { AudienceModule } from './audience/audience.module';
import { CardSetsModule } from './card-sets/card-sets.module';
import { ChatModule } from './chat/chat.module';
import type { Cluster } from './cluster/cluster';
import { DemoModule } from './demo/demo.module';
import { createHttpAdapter } from './http/adapter';
import { ProblemFilter } from './http/problem.filter';
import { InfrastructureModule } from './infrastructure.module';
import { LobbyModule } from './lobby/lobby.module';
import { MatchesModule } from './matches/matches.module';
import { MeModule } from './me/me.module';
import { ModerationModule } from './moderation/moderation.module';
import { OpenApiModule } from './openapi/openapi.module';
import { nestLogger } from './operations/nest-logger';
import { OperationsModule } from './operations/operations.module';
import { RankedModule } from './ranked/ranked.module';
import { RecordsModule } from './records/records.module';
import { RemarksModule } from './remarks/remarks.module';
import type { Settings } from './settings';
import { servePages } from './site/pages';
import { Previews } from './site/previews';
import { SiteModule } from './site/site.module';
import { SocketAdapter } from './socket/socket.adapter';
import { SocketModule } from './socket/socket.module';
import { TablesModule } from './tables/tables.module';

@Module({
  imports: [
    AccountsModule,
    CardSetsModule,
    TablesModule,
    MatchesModule,
    RemarksModule,
    RecordsModule,
    AudienceModule,
    ChatModule,
    LobbyModule,
    RankedModule,
    MeModule,
    ModerationModule,
    OperationsModule,
    OpenApiModule,
    SocketModule,
    SiteModule,
  ],
})
export class AppModule {}

export async function createApp(
  settings: Settings,
  database: Database,
  cluster: Cluster,
  pagesFolder: string,
): Promise<NestFastifyApplication> {
  const root = {
    module: AppModule,
    imports: [InfrastructureModule.over(settings, database, cluster), ...(settings.demo ? [DemoModule] : [])],
  };
  const http = createHttpAdapter();
  const app = await NestFactory.create<NestFastifyApplication>(root, http, {
    logger: nestLogger,
    abortOnError: false,
    bodyParser: false,
  });
  app.useGlobalFilters(new ProblemFilter(await servePages(http.getInstance(), pagesFolder, app.get(Previews))));
  app.useWebSocketAdapter(new SocketAdapter(app));
  return app.init();
}
