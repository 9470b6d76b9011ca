import { Database, pageOf } from '@crumbtrail/postgres';
import type { Cursor, Page, Reason, Report } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { holdUsers, lockUser } from '../accounts/user-locks';
import type { Newcomer } from '../visitor-hashes/visitor-hashes.service';
import { rowsChanged } from './measure.store';
import { logAction } from './moderation-log.store';
import { personAt } from './person-sql';

const PAGE_SIZE = 20;
const MESSAGES_KEPT = 100;
/** For one banned person, so that making guests in a loop cannot flood the queue. */
const MOST_AUTOMATIC = 5;

/** `$1` is the moderator, who sees no report on themselves or from a table that they have been at. */
const SHOWN_TO_MODERATOR = `
  user_id is distinct from $1 and other_id is distinct from $1
  and not exists (select from table_members where (table_id, user_id) = (reports.table_id, $1))`;

const UNKNOWN_PERSON = `'{"id": "", "name": "", "account": false, "avatar": null, "bot": null}'`;

const IS_HIDDEN = `
  exists (select from messages where id = reports.message_id and hidden_by is not null) or exists (
    select from measures
    where (card_set, card_id) = (evidence->'card'->>'cardSet', evidence->'card'->>'id') and reversed_at is null
  )`;

/** The two people are one once a guest has signed in to the account that they were reported with. */
const reportsWhere = (condition: string): string => `
  select id, at, reason, coalesce(${personAt('reporter_id')}, ${UNKNOWN_PERSON}) as by, reporter_id is null as "isAutomatic",
    coalesce(${personAt('user_id')}, ${UNKNOWN_PERSON}) as user, ${personAt('nullif(other_id, user_id)')} as other,
    closed_at as "closedAt", nullif(table_id, '') as "tableId", evidence->'card' as card,
    nullif(message_id, 0) as "messageId", ${IS_HIDDEN} as "isHidden", note, evidence::jsonb - 'card' as evidence
  from reports where ${SHOWN_TO_MODERATOR} and ${condition} and id < $2::bigint order by id desc limit $3`;

const REPORT_NAME = `
  insert into reports (reporter_id, user_id, table_id, message_id, note, at, reason, other_id, evidence)
  select $1, id, '', 0, $3, $4, $5, $6, json_build_object('name', name, 'said', '[]'::json) from users where id = $2
  on conflict do nothing`;

/** Once for each pair, even after it has been closed. The lock keeps it from outliving the banned person's erasure. */
const REPORT_NEWCOMER = `
  insert into reports (user_id, other_id, reason, table_id, message_id, at, evidence)
  select id, $2, 'accounts', '', 0, $3::bigint, json_build_object('name', name, 'said', '[]'::json) from users
  where id = $1 and exists (select from measures where user_id = $2 and kind = 'ban' and until > $3 and reversed_at is null)
    and exists (select from users where id = $2 and name <> '' for share)
    and not exists (select from reports where (user_id, other_id) = ($1, $2) and reporter_id is null)
    and (select count(*) from reports where other_id = $2 and reporter_id is null and closed_at is null) < ${MOST_AUTOMATIC}`;

const REPORT_CARD = `
  insert into reports (reporter_id, user_id, table_id, message_id, note, at, evidence)
  select $1, $2, '', 0, $3, $4, json_build_object(
    'name', coalesce((select name from users where id = $2), ''), 'said', $5::json, 'card', $6::jsonb
  )
  where not exists (select from reports where reporter_id = $1 and closed_at is null and (evidence->'card')::jsonb = $6::jsonb)`;

const HAS_BEEN_AT = `
  select where exists (select from table_members where (table_id, user_id) = ($1, $2))
    or exists (select from messages where (table_id, user_id) = ($1, $2))
    or exists (select from matches join match_seats on match_id = matches.id where (table_id, user_id) = ($1, $2))`;

/** It stores nothing unless the message is theirs. */
const REPORT_AT_TABLE = `
  with subject as (
    select id, name from users where id = $2 and ($4::bigint = 0 or exists (
      select from messages where (id, user_id, table_id) = ($4, $2, $3)
    ))
  ), filed as (
    insert into reports (reporter_id, user_id, table_id, message_id, note, at, reason, other_id, evidence)
    select $1, id, $3, $4, $5, $6, $7, $8, json_build_object('name', name, 'said', (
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

export interface NewReport {
  readonly reporterId: string;
  readonly userId: string;
  readonly otherId: string | undefined;
  readonly reason: Reason;
  readonly note: string | undefined;
}

@Injectable()
export class ReportStore {
  constructor(private readonly database: Database) {}

  async hasBeenAt(tableId: string, userId: string): Promise<boolean> {
    return (await this.database.source.query<unknown[]>(HAS_BEEN_AT, [tableId, userId])).length > 0;
  }

  /** False if there is no such person or message. A second report is kept only if it has new evidence or another reason. */
  reportAtTable(
    { reporterId, userId, otherId, reason, note }: NewReport,
    tableId: string,
    message = 0,
  ): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await holdUsers(manager, [reporterId, userId, otherId ?? userId]))) return false;
      const values = [reporterId, userId, tableId, message, note, Date.now(), reason, otherId];
      return (await manager.query<unknown[]>(REPORT_AT_TABLE, values)).length > 0;
    });
  }

  /** For a name seen away from any table. */
  async reportName({ reporterId, userId, otherId, reason, note }: NewReport): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      if (await holdUsers(manager, [reporterId, userId, otherId ?? userId]))
        await manager.query(REPORT_NAME, [reporterId, userId, note, Date.now(), reason, otherId]);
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

  /** Reports those of them who have come on a banned person's browser. */
  async reportNewcomers(manager: EntityManager, newcomers: readonly Newcomer[]): Promise<void> {
    for (const { userId, earlierId } of newcomers)
      await manager.query(REPORT_NEWCOMER, [userId, earlierId, Date.now()]);
  }

  open(moderatorId: string, after: Cursor, reason: Reason | undefined): Promise<Page<Report>> {
    return this.page(moderatorId, after, 'closed_at is null and ($4::text is null or reason = $4)', reason);
  }

  /** Open or closed, and whichever of the two people they are. */
  about(userId: string, moderatorId: string, after: Cursor): Promise<Page<Report>> {
    return this.page(moderatorId, after, '$4 in (user_id, other_id)', userId);
  }

  /** False if it is not among those that are open to this moderator. */
  close(id: number, moderatorId: string): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      const query = `update reports set closed_at = $3 where ${SHOWN_TO_MODERATOR} and closed_at is null and id = $2`;
      if ((await rowsChanged(manager, query, [moderatorId, id, Date.now()])) === 0) return false;
      await logAction(manager, moderatorId, 'close-report', { report: id });
      return true;
    });
  }

  /** Newest first. In the condition, `$4` is the value. */
  private page(moderatorId: string, [id]: Cursor, condition: string, value: string | undefined): Promise<Page<Report>> {
    const query = (limit: number): Promise<Report[]> =>
      this.database.source.query(reportsWhere(condition), [moderatorId, id, limit, value]);
    return pageOf(PAGE_SIZE, query, (report) => [report.id, 'report']);
  }
}
