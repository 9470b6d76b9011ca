import { Module } from '@nestjs/common';
import { AudienceModule } from '../audience/audience.module';
import { ChatModule } from '../chat/chat.module';
import { LobbyModule } from '../lobby/lobby.module';
import { MatchesModule } from '../matches/matches.module';
import { MeModule } from '../me/me.module';
import { OperationsModule } from '../operations/operations.module';
import { RemarksModule } from '../remarks/remarks.module';
import { TablesModule } from '../tables/tables.module';
import { Commands } from './commands';
import { FanOut } from './fan-out';
import { MatchesGateway } from './matches.gateway';
import { TopicsGateway } from './topics.gateway';

@Module({
  imports: [
    AudienceModule,
    ChatModule,
    LobbyModule,
    MatchesModule,
    MeModule,
    OperationsModule,
    RemarksModule,
    TablesModule,
  ],
  providers: [Commands, FanOut, MatchesGateway, TopicsGateway],
})
export class SocketModule {}
