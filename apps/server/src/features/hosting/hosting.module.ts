import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ModerationModule } from '../moderation/moderation.module';
import { RankedModule } from '../ranked/ranked.module';
import { ActivityController } from './activity.controller';
import { ActivityStore } from './activity.store';
import { hostingPersonalData } from './hosting.personal-data';
import { InvitesController } from './invites.controller';
import { MemberStore } from './member.store';
import { MembersController } from './members.controller';
import { ResetLinkStore } from './reset-link.store';
import { ResetLinksService } from './reset-links.service';

/** What an admin runs the site with: invites, members and plots. */
@Module({
  imports: [AccountsModule, ModerationModule, RankedModule],
  controllers: [ActivityController, InvitesController, MembersController],
  providers: [ActivityStore, MemberStore, ResetLinksService, ResetLinkStore, hostingPersonalData],
  exports: [ResetLinksService],
})
export class HostingModule {}
