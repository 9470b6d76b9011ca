import { itemAt } from '@crumbtrail/engine';
import type { Commit, OutgoingCommit } from '@crumbtrail/match';
import { COMMIT_FIELDS } from './commit-sql';
import type { Database } from './database';
import { prepared, queryPrepared } from './raw-connection';

const OUTGOING = `${COMMIT_FIELDS}, game, rules_version as "rulesVersion", visibility`;

/**
 * A commit is written only after the one before it, so whoever sees its row also sees that one's, unless Kafka has it
 * already. Taking those along keeps each match in order with no lock, which a frozen node could hold. Nothing is due while
 * any commits are set aside, since those are older. The limits of one make it read by key, where a join may scan.
 */
const DUE = prepared(`
  select due.id, ${OUTGOING}
  from (
    select id, match_id as due_match, number as due_number from outbox
    where (select min(started_at) from matches where unsent_from is not null) is null and (node = $1 or at < $2 or exists (
      select from outbox own where own.match_id = outbox.match_id and own.number > outbox.number and own.node = $1
    ))
    order by id limit $3
  ) due,
    lateral (select * from commits where match_id = due_match and number = due_number limit 1) commits,
    lateral (select game, rules_version, visibility from matches where id = due_match limit 1) matches
  order by due.id`);

/** A locked row is being deleted by another node. */
const REMOVE = prepared(
  'delete from outbox where id = any(array(select id from outbox where id = any($1) for update skip locked))',
);

const ROWS_AT_ONCE = 100;

/**
 * A match's rows all go together, under its lock, so none is left behind a later one. It waits for no match, since a move
 * that ends two of them could deadlock with it.
 */
const SET_ASIDE = `
  with locked as (
    select id from matches where id = any(array(
      select match_id from outbox where id <= (select max(id) from outbox) - $1 order by id limit ${ROWS_AT_ONCE}
    ))
    for no key update skip locked
  ), removed as (
    delete from outbox where match_id = any(array(select id from locked)) returning match_id, number
  ), noted as (
    update matches set unsent_from = least(unsent_from, first), unsent_to = greatest(unsent_to, last)
    from (select match_id, min(number) as first, max(number) as last from removed group by match_id) ranges
    where id = match_id
  )
  select count(*) from removed`;

const SET_ASIDE_COMMITS = `
  select ${OUTGOING} from (
    select * from matches where unsent_from is not null order by started_at, id limit $1
  ) unsent, lateral (
    select * from commits where match_id = id and number between unsent_from and unsent_to order by number limit $1
  ) commits
  order by started_at, id, number limit $1`;

/** It reads only the match's own row, so a range that has grown since it was read keeps its new end. */
const NOTE_SENT = `
  update matches set unsent_from = case when last < unsent_to then last + 1 end,
    unsent_to = case when last < unsent_to then unsent_to end
  from unnest($1::text[], $2::integer[], $3::integer[]) sent (match_id, first, last)
  where id = match_id and unsent_from between first and last
    and id = any(array(select id from matches where id = any($1) for no key update skip locked))`;

const BACKLOG = `
  select (select count(*) from outbox) + coalesce(sum(unsent_to - unsent_from + 1), 0) as count
  from matches where unsent_from is not null`;

type OutgoingRow = Commit & Omit<OutgoingCommit, 'commit'>;

/** Commits for Kafka, each match's in order. */
export interface OutboxBatch {
  readonly commits: readonly OutgoingCommit[];
  markSent(): Promise<unknown>;
}

/** The commits that Kafka lacks: a row for each in the outbox or, once that is full, a range on the row of their match. */
export class OutboxStore {
  constructor(private readonly database: Database) {}

  /** This node's own commits, and any node's from before `strandedBefore`, oldest first. */
  async due(node: string, strandedBefore: number, limit: number): Promise<OutboxBatch> {
    const { source } = this.database;
    const rows = await queryPrepared<OutgoingRow & { id: number }>(source, DUE, [node, strandedBefore, limit]);
    const entries = rows.map(({ id, ...row }) => ({ id, outgoing: outgoingOf(row) }));
    return {
      commits: entries.map(({ outgoing }) => outgoing),
      // By exact ids, since a row with a lower id may have been committed after these were read.
      markSent: () => queryPrepared(source, REMOVE, [entries.map(({ id }) => id)]),
    };
  }

  /** Sets aside some of the oldest rows beyond the newest `kept`. Returns whether there were any. */
  async setAside(kept: number): Promise<boolean> {
    return itemAt(await this.database.source.query<{ count: number }[]>(SET_ASIDE, [kept]), 0).count > 0;
  }

  /** The commits that were set aside, those of the oldest matches first. */
  async setAsideCommits(limit: number): Promise<OutboxBatch> {
    const { source } = this.database;
    const rows = await source.query<OutgoingRow[]>(SET_ASIDE_COMMITS, [limit]);
    const firsts = rows.filter(({ matchId }, index) => matchId !== rows[index - 1]?.matchId);
    const lasts = rows.filter(({ matchId }, index) => matchId !== rows[index + 1]?.matchId);
    const ranges = [
      firsts.map(({ matchId }) => matchId),
      ...[firsts, lasts].map((ends) => ends.map(({ number }) => number)),
    ];
    return { commits: rows.map(outgoingOf), markSent: () => source.query(NOTE_SENT, ranges) };
  }

  async backlog(): Promise<number> {
    return itemAt(await this.database.source.query<{ count: number }[]>(BACKLOG), 0).count;
  }
}

function outgoingOf({ game, rulesVersion, visibility, ...commit }: OutgoingRow): OutgoingCommit {
  return { game, rulesVersion, visibility, commit };
}
