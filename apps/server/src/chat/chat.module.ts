import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { TablesModule } from '../tables/tables.module';
import { Chat } from './chat';
import { ChatController } from './chat.controller';

@Module({ imports: [AccountsModule, TablesModule], controllers: [ChatController], providers: [Chat], exports: [Chat] })
export class ChatModule {}
