import { Injectable } from '@nestjs/common';
import { Topics } from '../../platform/socket/topics';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { TablesService } from './tables.service';

@Injectable()
export class TablesTopics {
  constructor(topics: Topics, userChanges: UserChangeNotifier, tables: TablesService) {
    topics.register('table', {
      idOf: ({ table }) => table,
      read: async (id, user, share) => (await share(() => tables.readForAll(id)))(user),
    });
    userChanges.register(async (userId) =>
      (await tables.joinedBy(userId)).flatMap(({ id }) => [`table ${id}`, 'listings'] as const),
    );
  }
}
