import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BlocksModule } from '../blocks/blocks.module';
import { OnlineModule } from '../online/online.module';
import { TablesModule } from '../tables/tables.module';
import { InvitationWatch } from './invitation-watch';
import { InvitationStore } from './invitation.store';
import { InvitationsController } from './invitations.controller';
import { invitationsPersonalData } from './invitations.personal-data';
import { InvitationsService } from './invitations.service';

@Module({
  imports: [AccountsModule, BlocksModule, OnlineModule, TablesModule],
  controllers: [InvitationsController],
  providers: [InvitationsService, InvitationStore, InvitationWatch, invitationsPersonalData],
  exports: [InvitationsService],
})
export class InvitationsModule {}
