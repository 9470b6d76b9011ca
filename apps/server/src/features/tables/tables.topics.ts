import { Injectable } from '@nestjs/common';
import { Topics } from '../../platform/socket/topics';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { TablePresence } from './table-presence';
import { TablesService } from './tables.service';

@Injectable()
export class TablesTopics {
  constructor(topics: Topics, userChanges: UserChangeNotifier, tables: TablesService, presence: TablePresence) {
    topics.register('table', {
      idOf: ({ table }) => table,
      read: async (id, user, share, isUpdate, { screenKey }) => {
        const viewFor = await share(() => tables.readForAll(id));
        return viewFor(user, isUpdate, screenKey);
      },
      hold: (id, user) => presence.hold(id, user.id),
    });
    userChanges.register(async (userId) =>
      (await tables.joinedBy(userId)).flatMap(({ id }) => [`table ${id}`, 'listings'] as const),
    );
  }
}
