import type { Page, Report } from '@crumbtrail/protocol';
import type { Database } from '../database';
import { type Cursor, pageOf } from '../paging';
import { holdPeople } from '../people-store';
import { logAction } from './log-store';
import { rowsChanged } from './measure-store';
import { personAt } from './person-sql';

const PAGE_SIZE = 20;

/** `$1` is the moderator, who sees no report on themselves or from a table that they have been at. */
const OPEN_TO_MODERATOR = `
  closed_at is null and user_id <> $1
  and not exists (select from table_members where (table_id, user_id) = (reports.table_id, $1))`;

const OPEN = `
  select id, at, ${personAt('reporter_id')} as by, ${personAt('user_id')} as user, nullif(table_id, '') as "tableId",
    nullif(message_id, 0) as "messageId", note, evidence
  from reports where ${OPEN_TO_MODERATOR} and id < $2::bigint order by id desc limit $3`;

const REPORT_NAME = `
  insert into reports (reporter_id, user_id, table_id, message_id, note, at, evidence)
  select $1, id, '', 0, $3, $4, json_build_object('name', name, 'said', '[]'::json) from users where id = $2
  on conflict do nothing`;

export class ReportStore {
  constructor(private readonly database: Database) {}

  /** For a name seen away from any table. */
  async reportName(reporterId: string, userId: string, note: string | undefined): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      if (await holdPeople(manager, [reporterId, userId]))
        await manager.query(REPORT_NAME, [reporterId, userId, note, Date.now()]);
    });
  }

  /** Newest first. */
  open(moderatorId: string, [id]: Cursor): Promise<Page<Omit<Report, 'measures'>>> {
    const query = (limit: number): Promise<Omit<Report, 'measures'>[]> =>
      this.database.source.query(OPEN, [moderatorId, id, limit]);
    return pageOf(PAGE_SIZE, query, (report) => [report.id, 'report']);
  }

  /** False if it is not among those that are open to this moderator. */
  close(id: number, moderatorId: string): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      const query = `update reports set closed_at = $3 where ${OPEN_TO_MODERATOR} and id = $2`;
      if ((await rowsChanged(manager, query, [moderatorId, id, Date.now()])) === 0) return false;
      await logAction(manager, moderatorId, 'close-report', { report: id });
      return true;
    });
  }
}
