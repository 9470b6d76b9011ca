import { Database, pageOf } from '@crumbtrail/postgres';
import type { Cursor, Page, Report, ReportRequest } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { holdUsers, lockUser } from '../accounts/user-locks';
import { rowsChanged } from './measure.store';
import { logAction } from './moderation-log.store';
import { personAt } from './person-sql';

const PAGE_SIZE = 20;
const MESSAGES_KEPT = 100;

/** `$1` is the moderator, who sees no report on themselves or from a table that they have been at. */
const OPEN_TO_MODERATOR = `
  closed_at is null and user_id is distinct from $1
  and not exists (select from table_members where (table_id, user_id) = (reports.table_id, $1))`;

const UNKNOWN_PERSON = `'{"id": "", "name": "", "account": false, "bot": null}'`;

const OPEN = `
  select id, at, ${personAt('reporter_id')} as by, coalesce(${personAt('user_id')}, ${UNKNOWN_PERSON}) as user,
    nullif(table_id, '') as "tableId", evidence->'card' as card,
    nullif(message_id, 0) as "messageId", note, evidence::jsonb - 'card' as evidence
  from reports where ${OPEN_TO_MODERATOR} and id < $2::bigint order by id desc limit $3`;

const REPORT_NAME = `
  insert into reports (reporter_id, user_id, table_id, message_id, note, at, evidence)
  select $1, id, '', 0, $3, $4, json_build_object('name', name, 'said', '[]'::json) from users where id = $2
  on conflict do nothing`;

const REPORT_CARD = `
  insert into reports (reporter_id, user_id, table_id, message_id, note, at, evidence)
  select $1, $2, '', 0, $3, $4, json_build_object(
    'name', coalesce((select name from users where id = $2), ''), 'said', $5::json, 'card', $6::jsonb
  )
  where not exists (select from reports where reporter_id = $1 and closed_at is null and (evidence->'card')::jsonb = $6::jsonb)`;

/** It stores nothing unless that person has been at that table and the message is theirs. */
const REPORT_AT_TABLE = `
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
        order by at desc limit ${MESSAGES_KEPT}
      ) said
    )) from subject
    on conflict do nothing
  )
  select id from subject`;

@Injectable()
export class ReportStore {
  constructor(private readonly database: Database) {}

  /** False if there is no such person or message at that table. A second report is kept only if it has new evidence. */
  reportAtTable(tableId: string, reporterId: string, { user, message = 0, note }: ReportRequest): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await holdUsers(manager, [reporterId, user]))) return false;
      const values = [reporterId, user, tableId, message, note ?? null, Date.now()];
      return (await manager.query<unknown[]>(REPORT_AT_TABLE, values)).length > 0;
    });
  }

  /** For a name seen away from any table. */
  async reportName(reporterId: string, userId: string, note: string | undefined): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      if (await holdUsers(manager, [reporterId, userId]))
        await manager.query(REPORT_NAME, [reporterId, userId, note, Date.now()]);
    });
  }

  async reportCard(
    reporterId: string,
    card: NonNullable<Report['card']>,
    { names, uploaderId }: { names: readonly string[]; uploaderId: string | undefined },
    note: string | undefined,
  ): Promise<void> {
    const at = Date.now();
    const said = names.map((text) => ({ at, text }));
    await this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, reporterId))) return;
      const subjectId = uploaderId && (await holdUsers(manager, [uploaderId])) ? uploaderId : null;
      await manager.query(REPORT_CARD, [reporterId, subjectId, note, at, JSON.stringify(said), JSON.stringify(card)]);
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
