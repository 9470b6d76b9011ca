import { Module } from '@nestjs/common';
import { AccountsController } from './accounts.controller';
import { Identity } from './identity';
import { Players } from './players';

@Module({ controllers: [AccountsController], providers: [Identity, Players], exports: [Identity, Players] })
export class AccountsModule {}
