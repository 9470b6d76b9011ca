import type { LogEntry, LoggedAction, LogSubject, Page } from '@crumbtrail/protocol';
import type { EntityManager } from 'typeorm';
import type { Database } from '../database';
import { type Cursor, pageOf } from '../paging';
import { personAt } from './person-sql';

const PAGE_SIZE = 50;

const ENTRIES = `
  select id, at, ${personAt('by_id')} as by, action, subject, ${personAt("subject->>'user'")} as user
  from moderation_log where id < $1::bigint order by id desc limit $2`;

/** Every look and act of the staff. The database refuses any change to it. */
export class ModerationLogStore {
  constructor(private readonly database: Database) {}

  /** Await it before showing anything, so that nothing is seen unlogged. */
  noteLook(byId: string, action: LoggedAction, subject: LogSubject = {}): Promise<void> {
    return logAction(this.database.source.manager, byId, action, subject);
  }

  page([id]: Cursor): Promise<Page<LogEntry>> {
    const query = (limit: number): Promise<LogEntry[]> => this.database.source.query(ENTRIES, [id, limit]);
    return pageOf(PAGE_SIZE, query, (entry) => [entry.id, 'log']);
  }
}

/** An act is logged in its own transaction, so that neither can exist without the other. */
export async function logAction(
  manager: EntityManager,
  byId: string,
  action: LoggedAction,
  subject: LogSubject,
): Promise<void> {
  const query = 'insert into moderation_log (at, by_id, action, subject) values ($1, $2, $3, $4)';
  await manager.query(query, [Date.now(), byId, action, JSON.stringify(subject)]);
}
