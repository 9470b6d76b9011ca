import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { RemarksModule } from '../remarks/remarks.module';
import { TablesModule } from '../tables/tables.module';
import { SocketGateway } from './socket.gateway';

@Module({ imports: [MatchesModule, RemarksModule, TablesModule], providers: [SocketGateway] })
export class SocketModule {}
