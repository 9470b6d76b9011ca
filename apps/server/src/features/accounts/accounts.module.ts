import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { Authenticator, SessionLookup } from '../../platform/auth/authenticator';
import { SiteSettingsModule } from '../site-settings/site-settings.module';
import { AccountController } from './account.controller';
import { AccountStore } from './account.store';
import { accountsPersonalData } from './accounts.personal-data';
import { AccountsService } from './accounts.service';
import { AuthController } from './auth.controller';
import { FirstAdmin } from './first-admin';
import { GuessLimiter } from './guess-limiter';
import { GuessStore } from './guess.store';
import { IdleClearing } from './idle-clearing';
import { IdleGuestStore } from './idle-guest.store';
import { InviteStore } from './invite.store';
import { InvitesService } from './invites.service';
import { NameStore } from './name.store';
import { Passwords } from './passwords';
import { PersonalDataService } from './personal-data';
import { PlayerNames } from './player-names';
import { UserChangeNotifier } from './user-change-notifier';
import { UserStore } from './user.store';

const shared = [AccountsService, Authenticator, InvitesService, PersonalDataService, PlayerNames, UserChangeNotifier];

@Module({
  imports: [DiscoveryModule, SiteSettingsModule],
  controllers: [AccountController, AuthController],
  providers: [
    ...shared,
    ...[AccountStore, FirstAdmin, InviteStore, NameStore, Passwords, UserStore, accountsPersonalData],
    ...[GuessLimiter, GuessStore, IdleClearing, IdleGuestStore],
    { provide: SessionLookup, useExisting: UserStore },
  ],
  exports: shared,
})
export class AccountsModule {}
