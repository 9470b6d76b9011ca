import type { ChatMessage, ChatRequest, ReportRequest } from '@crumbtrail/protocol';
import type { Database } from './database';
import { holdPeople } from './people-store';

const MESSAGES_SHOWN = 100;

const ADD = `
  insert into messages (table_id, audience_of, user_id, at, text, reaction) values ($1, $2, $3, $4, $5, $6) returning id`;

const latestWhere = (condition: string): string => `
  select messages.id, user_id as "userId", name, at, text, reaction from messages join users on users.id = user_id
  where ${condition} and hidden_by is null order by messages.id desc limit ${MESSAGES_SHOWN}`;

/** It finds nobody, and so stores nothing, unless that person has been at that table and the message is theirs. */
const REPORT = `
  with subject as (
    select id, name from users where id = $2 and ($4::bigint = 0 or exists (
      select from messages where (id, user_id, table_id) = ($4, $2, $3)
    )) and (
      exists (select from table_members where (table_id, user_id) = ($3, $2))
      or exists (select from messages where (table_id, user_id) = ($3, $2))
      or exists (select from matches join match_seats on match_id = matches.id where (table_id, user_id) = ($3, $2))
    )
  ), filed as (
    insert into reports (reporter_id, user_id, table_id, message_id, note, at, evidence)
    select $1, id, $3, $4, $5, $6, json_build_object('name', name, 'said', (
      select coalesce(json_agg(said order by at), '[]') from (
        select at, text from messages where (table_id, user_id) = ($3, $2) and text is not null and $4 in (0, id)
        union all
        select remarks.at, text from remarks join match_seats using (match_id, seat) join matches on matches.id = match_id
        where (table_id, user_id) = ($3, $2) and text is not null and $4 = 0
        order by at desc limit ${MESSAGES_SHOWN}
      ) said
    )) from subject
    on conflict do nothing
  )
  select id from subject`;

/** A table's own chat, or with `audienceOf` that of the spectators of one of its matches. */
export interface ChatRoom {
  readonly tableId: string;
  readonly audienceOf: string | null;
}

export class ChatStore {
  constructor(private readonly database: Database) {}

  /** The message's id; null if the table or the speaker has gone. */
  add({ tableId, audienceOf }: ChatRoom, userId: string, { text, reaction }: ChatRequest): Promise<number | null> {
    return this.database.source.transaction(async (manager) => {
      const tables = await manager.query<unknown[]>('select from tables where id = $1 for key share', [tableId]);
      if (tables.length === 0 || !(await holdPeople(manager, [userId]))) return null;
      const [added] = await manager.query<{ id: number }[]>(ADD, [
        tableId,
        audienceOf,
        userId,
        Date.now(),
        text ?? null,
        reaction ?? null,
      ]);
      return added?.id ?? null;
    });
  }

  /** Oldest first. */
  async latest({ tableId, audienceOf }: ChatRoom): Promise<ChatMessage[]> {
    const query = latestWhere(audienceOf ? 'audience_of = $1' : 'table_id = $1 and audience_of is null');
    return (await this.database.source.query<ChatMessage[]>(query, [audienceOf ?? tableId])).reverse();
  }

  /** The matches among whose spectators this person has spoken. */
  async audiencesAddressedBy(userId: string): Promise<string[]> {
    const query = 'select distinct audience_of as id from messages where user_id = $1 and audience_of is not null';
    return (await this.database.source.query<{ id: string }[]>(query, [userId])).map(({ id }) => id);
  }

  /** False if there is no such person or message at that table. A second report is kept only if it has new evidence. */
  report(tableId: string, reporterId: string, { user, message = 0, note }: ReportRequest): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await holdPeople(manager, [reporterId, user]))) return false;
      const values = [reporterId, user, tableId, message, note ?? null, Date.now()];
      return (await manager.query<unknown[]>(REPORT, values)).length > 0;
    });
  }
}
