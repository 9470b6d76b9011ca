import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BlocksModule } from '../blocks/blocks.module';
import { MatchesModule } from '../matches/matches.module';
import { TablesModule } from '../tables/tables.module';
import { AudienceChatService } from './audience-chat.service';
import { ChatController } from './chat.controller';
import { chatPersonalData } from './chat.personal-data';
import { ChatTopics } from './chat.topics';
import { MessageStore } from './message.store';
import { RemarkStore } from './remark.store';
import { RemarksService } from './remarks.service';
import { TableChatService } from './table-chat.service';

@Module({
  imports: [AccountsModule, BlocksModule, MatchesModule, TablesModule],
  controllers: [ChatController],
  providers: [
    AudienceChatService,
    ChatTopics,
    MessageStore,
    RemarksService,
    RemarkStore,
    TableChatService,
    chatPersonalData,
  ],
})
export class ChatModule {}
