import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- seats are those that the dispute is about, if its player named any.
alter table disputes add column reason text not null default 'timing', add column seats json not null default '[]';

-- A report with no reporter is the site's own.
alter table reports add column reason text not null default 'abuse', add column other_id text references users,
  alter column reporter_id drop not null;
drop index distinct_reports, reports_by_subject;
create unique index distinct_reports
  on reports (reporter_id, user_id, table_id, message_id, md5(evidence::text), reason, coalesce(other_id, ''))
  where closed_at is null;
create index reports_by_subject on reports (user_id, id);
create index reports_by_other on reports (other_id, id) where other_id is not null;

-- The second of a pair that is kept apart.
alter table measures add column other_id text references users;
create index measures_by_other on measures (other_id, at) where other_id is not null;
create index log_by_other on moderation_log ((subject->>'other'), id) where subject->>'other' is not null;

create table staff_notes (
  id bigint generated always as identity primary key,
  user_id text not null references users,
  by_id text not null references users,
  at bigint not null,
  text text not null
);
create index staff_notes_by_user on staff_notes (user_id, id);

create table visitor_hash_key (
  is_only boolean primary key default true check (is_only),
  secret text not null
);

-- Keyed hashes of the browsers and addresses that each user has come from.
create table visitor_hashes (
  user_id text not null references users,
  hash text not null,
  kind text not null,
  last_at bigint not null,
  primary key (user_id, hash)
);
create index visitor_hashes_by_hash on visitor_hashes (hash, last_at);
create index visitor_hashes_by_time on visitor_hashes (last_at);
`;

export class EvidenceOnPeople implements MigrationInterface {
  readonly name = 'EvidenceOnPeople1798810000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this migration would delete the staff’s notes and every report’s reason'));
  }
}
