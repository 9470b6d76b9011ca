import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { Authenticator, SessionLookup } from '../../platform/auth/authenticator';
import { AccountController } from './account.controller';
import { AccountStore } from './account.store';
import { accountsPersonalData } from './accounts.personal-data';
import { AccountsService } from './accounts.service';
import { AuthController } from './auth.controller';
import { FirstAdmin } from './first-admin';
import { NameStore } from './name.store';
import { Passwords } from './passwords';
import { PersonalDataService } from './personal-data';
import { PlayerNames } from './player-names';
import { UserChangeNotifier } from './user-change-notifier';
import { UserStore } from './user.store';

const shared = [AccountsService, Authenticator, PersonalDataService, PlayerNames, UserChangeNotifier];

@Module({
  imports: [DiscoveryModule],
  controllers: [AccountController, AuthController],
  providers: [
    ...shared,
    ...[AccountStore, FirstAdmin, NameStore, Passwords, UserStore, accountsPersonalData],
    { provide: SessionLookup, useExisting: UserStore },
  ],
  exports: shared,
})
export class AccountsModule {}
