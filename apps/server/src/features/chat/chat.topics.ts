import type { User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { Topic } from '../../platform/changes';
import { Topics } from '../../platform/socket/topics';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { TablePresence } from '../tables/table-presence';
import { TablesService } from '../tables/tables.service';
import { AudienceChatService } from './audience-chat.service';
import { MessageStore } from './message.store';
import { RemarksService } from './remarks.service';
import { TableChatService } from './table-chat.service';

@Injectable()
export class ChatTopics {
  constructor(
    topics: Topics,
    userChanges: UserChangeNotifier,
    tables: TablesService,
    presence: TablePresence,
    messages: MessageStore,
    tableChat: TableChatService,
    remarks: RemarksService,
    audienceChat: AudienceChatService,
  ) {
    const alsoOn = ({ id }: User): Topic => `blocks ${id}`;
    topics.register('chat', {
      idOf: ({ table }) => table,
      read: (id, user) => tableChat.read(user, id),
      hold: (id, user) => presence.hold(id, user.id),
      alsoOn,
    });
    topics.register('remarks', {
      idOf: ({ match }) => match,
      read: (id, user, share) => remarks.read(user, id, share),
      alsoOn,
    });
    topics.register('audience-chat', {
      idOf: ({ match }) => match,
      read: (id, user, share) => audienceChat.read(user, id, share),
      alsoOn,
    });
    userChanges.register(async (userId) => [
      ...(await tables.joinedBy(userId)).flatMap(({ id, matchId }): Topic[] =>
        matchId ? [`chat ${id}`, `remarks ${matchId}`] : [`chat ${id}`],
      ),
      ...(await messages.audiencesAddressedBy(userId)).map((id): Topic => `audience-chat ${id}`),
    ]);
  }
}
