import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { HeadToHeadController } from './head-to-head.controller';
import { HeadToHeadStore } from './head-to-head.store';

@Module({ imports: [AccountsModule], controllers: [HeadToHeadController], providers: [HeadToHeadStore] })
export class HeadToHeadModule {}
