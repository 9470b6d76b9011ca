import { Database } from '@crumbtrail/postgres';
import type { ChatMessage, ChatRequest } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { holdUsers } from '../accounts/user-locks';
import { MessageRow } from './chat.entities';

const MESSAGES_SHOWN = 100;

const latestWhere = (condition: string): string => `
  select messages.id, user_id as "userId", name, name_key is not null as account, avatar, at, text, reaction
  from messages join users on users.id = user_id
  where ${condition} and at > $2 and hidden_by is null order by messages.id desc limit ${MESSAGES_SHOWN}`;

/** A table's own chat or, with `audienceOf`, the spectators' chat of one of its matches. */
export interface ChatRoom {
  readonly tableId: string;
  readonly audienceOf: string | null;
}

@Injectable()
export class MessageStore {
  constructor(private readonly database: Database) {}

  /** The message's id; null if the table or the speaker has gone. */
  add({ tableId, audienceOf }: ChatRoom, userId: string, { text, reaction }: ChatRequest): Promise<number | null> {
    return this.database.source.transaction(async (manager) => {
      const tables = await manager.query<unknown[]>('select from tables where id = $1 for key share', [tableId]);
      if (tables.length === 0 || !(await holdUsers(manager, [userId]))) return null;
      const message = manager.create(MessageRow, { tableId, audienceOf, userId, at: Date.now(), text, reaction });
      await manager.insert(MessageRow, message);
      return message.id;
    });
  }

  /** Oldest first. */
  async latest({ tableId, audienceOf }: ChatRoom, after = 0): Promise<ChatMessage[]> {
    const query = latestWhere(audienceOf ? 'audience_of = $1' : 'table_id = $1 and audience_of is null');
    return (await this.database.source.query<ChatMessage[]>(query, [audienceOf ?? tableId, after])).reverse();
  }

  /** The matches in whose spectators' chat this user has written. */
  async audiencesAddressedBy(userId: string): Promise<string[]> {
    const query = 'select distinct audience_of as id from messages where user_id = $1 and audience_of is not null';
    return (await this.database.source.query<{ id: string }[]>(query, [userId])).map(({ id }) => id);
  }
}
