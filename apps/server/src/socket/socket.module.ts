import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { TablesModule } from '../tables/tables.module';
import { SocketGateway } from './socket.gateway';

@Module({ imports: [MatchesModule, TablesModule], providers: [SocketGateway] })
export class SocketModule {}
