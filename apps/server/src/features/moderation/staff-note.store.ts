import { Database, pageOf } from '@crumbtrail/postgres';
import type { Cursor, Page, StaffNote } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { lockUser } from '../accounts/user-locks';
import { logAction } from './moderation-log.store';
import { personAt } from './person-sql';

const PAGE_SIZE = 20;

const NOTES = `
  select id, at, ${personAt('by_id')} as by, text from staff_notes where user_id = $1 and id < $2::bigint
  order by id desc limit $3`;

const ADD = `
  insert into staff_notes (user_id, by_id, text, at) select $1::text, $2::text, $3::text, $4 where not exists (
    select from staff_notes where (by_id, text) = ($2, $3) and id = (select max(id) from staff_notes where user_id = $1)
  ) returning id`;

/** What the staff have written about a person, for each other. */
@Injectable()
export class StaffNoteStore {
  constructor(private readonly database: Database) {}

  /** Stores nothing for somebody who has just been erased, or if it repeats the latest note. */
  add(userId: string, byId: string, text: string): Promise<void> {
    return this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, userId))) return;
      const added = await manager.query<unknown[]>(ADD, [userId, byId, text, Date.now()]);
      if (added.length > 0) await logAction(manager, byId, 'add-note', { user: userId });
    });
  }

  /** Newest first. */
  about(userId: string, [id]: Cursor): Promise<Page<StaffNote>> {
    const query = (limit: number): Promise<StaffNote[]> => this.database.source.query(NOTES, [userId, id, limit]);
    return pageOf(PAGE_SIZE, query, (note) => [note.id, 'note']);
  }
}
