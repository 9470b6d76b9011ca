import { Database, pageOf } from '@crumbtrail/postgres';
import type { Cursor, LogEntry, LoggedAction, LogSubject, Page } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { LogRow } from './moderation.entities';
import { personAt } from './person-sql';

const PAGE_SIZE = 50;

const ENTRIES = `
  select id, at, ${personAt('by_id')} as by, action, subject, ${personAt("subject->>'user'")} as user,
    ${personAt("subject->>'other'")} as other, (
    select json_build_object('kind', kind, 'disputeId', dispute_id) from measures where measures.id = subject->>'measure'
  ) as measure
  from moderation_log
  where id < $1::bigint and ($3::text[] is null or action = any($3))
    and ($4::text is null or $4 in (by_id, subject->>'user', subject->>'other'))
  order by id desc limit $2`;

/** All that the staff have opened and done. The database refuses any change to it. */
@Injectable()
export class ModerationLogStore {
  constructor(private readonly database: Database) {}

  /** Await it before showing anything, so that nothing is seen unlogged. */
  logView(byId: string, action: LoggedAction, subject: LogSubject = {}): Promise<void> {
    return logAction(this.database.source.manager, byId, action, subject);
  }

  page([id]: Cursor, { actions, userId }: { actions?: readonly string[]; userId?: string }): Promise<Page<LogEntry>> {
    const query = (limit: number): Promise<LogEntry[]> =>
      this.database.source.query(ENTRIES, [id, limit, actions, userId]);
    return pageOf(PAGE_SIZE, query, (entry) => [entry.id, 'log']);
  }
}

/** Call it within the action's transaction, so that neither is stored without the other. */
export async function logAction(
  manager: EntityManager,
  byId: string,
  action: LoggedAction,
  subject: LogSubject,
): Promise<void> {
  await manager.insert(LogRow, { at: Date.now(), byId, action, subject });
}
