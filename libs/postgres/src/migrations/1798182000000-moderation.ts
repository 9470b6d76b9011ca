import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
alter table users add column role text not null default 'player';
create index staff on users (role) where role <> 'player';

create table admin_invitations (code_hash text primary key);

-- Whatever a moderator did, verdicts included. A reset name stays here, to be restored and to sign in with.
create table measures (
  id text primary key,
  kind text not null,
  by_id text not null references users,
  at bigint not null,
  note text not null,
  user_id text references users,
  match_id text references matches,
  table_id text,
  until bigint,
  former_name text,
  former_key text,
  reversed_at bigint
);
create index measures_by_time on measures (at, id);
create index measures_by_user on measures (user_id, at) where user_id is not null;
create index measures_by_match on measures (match_id) where match_id is not null;
create index former_names on measures (former_key) where former_key is not null;

alter table messages add column hidden_by text references measures;
alter table remarks add column hidden_by text references measures;
create index hidden_messages on messages (hidden_by) where hidden_by is not null;
create index hidden_remarks on remarks (hidden_by) where hidden_by is not null;

alter table reports add column closed_at bigint;
create index open_reports on reports (id) where closed_at is null;
-- The same offence can come again after a report of it has been closed.
drop index distinct_reports;
create unique index distinct_reports on reports (reporter_id, user_id, table_id, message_id, md5(evidence::text))
  where closed_at is null;
create index reports_by_reporter on reports (reporter_id);

-- finding and urgency are null until the match is over and its evidence has been weighed.
create table disputes (
  id text primary key,
  match_id text not null references matches,
  chain integer not null,
  seq integer not null,
  seat integer not null,
  user_id text not null references users,
  text text not null,
  at bigint not null,
  finding text,
  urgency bigint,
  claimed_by text references users,
  claimed_until bigint,
  verdict_id text references measures
);
create index disputes_by_chain on disputes (match_id, chain);
create index disputes_by_user on disputes (user_id, at, id);
create index disputes_by_time on disputes (at, id);
create index open_disputes on disputes (urgency, id) where verdict_id is null;

create table moderation_log (
  id bigint generated always as identity primary key,
  at bigint not null,
  by_id text not null references users,
  action text not null,
  subject json not null
);

create table nodes (
  id text primary key,
  started_at bigint not null
);

create table observations (
  id bigint generated always as identity primary key,
  match_id text not null references matches,
  kind text not null,
  seat integer,
  node text not null,
  at bigint not null,
  ms integer not null
);
create index observations_by_match on observations (match_id);

create trigger append_only before update or delete or truncate on moderation_log
  for each statement execute function refuse_change();
create trigger append_only before update or delete or truncate on observations
  for each statement execute function refuse_change();

-- finish is what the ratings' fold reads of the log. While voided and rated disagree, a new fold is due.
alter table matches add column finish json, add column voided boolean not null default false;
create index voids on matches (game, result_number) where voided;
create index voids_to_apply on matches (game) where result_number is not null and voided <> (rated = 'void');

-- A fold that has begun to rewrite a game's history from this index on, and must be finished by somebody.
create table refolds (
  game text primary key,
  from_index integer not null
);

-- A projection of ranked matches' logs.
create table rescues (
  match_id text not null references matches,
  seq integer not null,
  by_id text not null references users,
  of_id text not null references users,
  at bigint not null,
  primary key (match_id, seq)
);
create index rescues_by_pair on rescues (by_id, of_id, at);
`;

export class Moderation implements MigrationInterface {
  readonly name = 'Moderation1798182000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this migration would delete every verdict and the moderation log'));
  }
}
