import { Module } from '@nestjs/common';
import { Accounts } from './accounts';
import { EntranceController } from './entrance.controller';
import { FirstAdmin } from './first-admin';
import { Identity } from './identity';
import { Players } from './players';
import { SessionsController } from './sessions.controller';
import { Sightings } from './sightings';

const services = [Accounts, FirstAdmin, Identity, Players, Sightings];

@Module({ controllers: [EntranceController, SessionsController], providers: services, exports: services })
export class AccountsModule {}
