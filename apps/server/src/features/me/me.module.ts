import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { HostingModule } from '../hosting/hosting.module';
import { InvitationsModule } from '../invitations/invitations.module';
import { LeavingModule } from '../leaving/leaving.module';
import { MatchesModule } from '../matches/matches.module';
import { ModerationModule } from '../moderation/moderation.module';
import { RankedModule } from '../ranked/ranked.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { MeController } from './me.controller';
import { MeService } from './me.service';
import { SessionsController } from './sessions.controller';

@Module({
  imports: [
    AccountsModule,
    HostingModule,
    InvitationsModule,
    LeavingModule,
    MatchesModule,
    ModerationModule,
    RankedModule,
    TournamentsModule,
  ],
  controllers: [MeController, SessionsController],
  providers: [MeService],
})
export class MeModule {}
