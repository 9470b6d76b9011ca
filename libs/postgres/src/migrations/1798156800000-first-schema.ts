import type { MigrationInterface, QueryRunner } from 'typeorm';

// Times are milliseconds since 1970. Documents are json, not jsonb, which would refuse a NUL in a player's command.
const SCHEMA = `
-- A guest has no name_key and no password. An erased person keeps only this row's id, which others' ratings rest on.
create table users (
  id text primary key,
  name text not null,
  name_key text unique,
  password_hash text,
  recovery_hash text,
  created_at bigint not null
);

create table sessions (
  token_hash text primary key,
  id text not null,
  user_id text not null references users,
  created_at bigint not null
);
create index sessions_by_user on sessions (user_id);

create table card_sets (
  hash text primary key,
  game text not null,
  cards json not null
);

create table tables (
  id text primary key,
  game text not null,
  seat_count integer not null,
  host_id text references users,
  card_set text not null references card_sets,
  clock json not null,
  untimed_when_alone boolean not null,
  visibility text not null,
  key text not null,
  ranked boolean not null,
  ready_by bigint,
  seed text not null,
  commitment text not null,
  match_id text,
  last_match_id text,
  touched_at bigint not null
);
create index gathering_tables on tables (touched_at) where match_id is null;
create index open_tables on tables (touched_at, id) where match_id is null and visibility = 'public' and not ranked;
create index ready_checks on tables (ready_by) where ready_by is not null;

create table table_seats (
  table_id text not null references tables on delete cascade,
  seat integer not null,
  user_id text references users,
  bot text,
  nonce text,
  ready boolean not null,
  taken_at bigint not null,
  primary key (table_id, seat),
  unique (table_id, user_id)
);
create index table_seats_by_user on table_seats (user_id);

create table table_members (
  table_id text not null references tables on delete cascade,
  user_id text not null references users,
  waiting_since bigint,
  primary key (table_id, user_id)
);
create index table_members_by_user on table_members (user_id);

-- From rated on, these are projections of the log. They are null until the match is settled.
create table matches (
  id text primary key,
  table_id text not null references tables,
  game text not null,
  rules_version integer not null,
  card_set text not null references card_sets,
  seed text not null,
  commitment text not null,
  nonces json not null,
  clock json not null,
  ranked boolean not null,
  visibility text not null,
  started_at bigint not null,
  ended_at bigint,
  rated text,
  result_number integer,
  pair text,
  unique (game, result_number)
);
create index live_matches on matches (id) where ended_at is null;
create index live_public_matches on matches (started_at, id) where ended_at is null and visibility = 'public';
create index unsettled_matches on matches (ended_at, id) where ended_at is not null and rated is null;
create index matches_by_table on matches (table_id);
create index rated_pairs on matches (game, pair, ended_at) where pair is not null and rated = 'yes';

-- game, listed and started_at repeat the match's, for the indexes. From place on, these are projections too.
create table match_seats (
  match_id text not null references matches,
  seat integer not null,
  user_id text references users,
  bot text,
  game text not null,
  listed boolean not null,
  started_at bigint not null,
  place integer,
  won boolean,
  departure text,
  left_ranked_at bigint,
  result_number integer,
  rating_before integer,
  rating_after integer,
  primary key (match_id, seat)
);
create index histories on match_seats (user_id, started_at, match_id);
create index public_histories on match_seats (user_id, started_at, match_id) where place is not null and listed;
create index unsettled_seats on match_seats (user_id, started_at) where place is null;
create index leavings on match_seats (user_id, left_ranked_at) where left_ranked_at is not null;
create index rating_graphs on match_seats (user_id, game, result_number) where rating_after is not null;

create table ratings (
  user_id text not null references users,
  game text not null,
  mu double precision not null,
  sigma double precision not null,
  rating integer not null,
  provisional boolean not null,
  matches integer not null,
  wins integer not null,
  last_played_at bigint not null,
  statistics json not null,
  primary key (user_id, game)
);
create index leaderboards on ratings (game, rating, user_id) where not provisional;

create table queue_entries (
  user_id text primary key references users,
  game text not null,
  rating integer not null,
  joined_at bigint not null,
  table_id text references tables on delete set null
);
create index queue_by_table on queue_entries (table_id);

create table messages (
  id bigint generated always as identity primary key,
  table_id text not null references tables on delete cascade,
  user_id text not null references users,
  at bigint not null,
  text text,
  reaction text
);
create index messages_by_table on messages (table_id, id);
create index messages_by_user on messages (user_id);

-- A report keeps its own copy of what it is about, since tables are cleared away and guests change their names.
create table reports (
  id bigint generated always as identity primary key,
  reporter_id text not null references users,
  user_id text not null references users,
  table_id text not null,
  message_id bigint not null,
  note text,
  evidence json not null,
  at bigint not null
);
create unique index distinct_reports on reports (reporter_id, user_id, table_id, message_id, md5(evidence::text));
create index reports_by_subject on reports (user_id);

create table commits (
  match_id text not null references matches,
  number integer not null,
  first_seq integer not null,
  at bigint not null,
  node text not null,
  cause json not null,
  events json not null,
  prompt json,
  wake_at bigint,
  primary key (match_id, number)
);

create table refused_attempts (
  id bigint generated always as identity primary key,
  match_id text not null references matches,
  seat integer not null,
  command_id text not null,
  prompt text not null,
  command json not null,
  node text not null,
  arrived_at bigint not null,
  outcome text not null check (outcome in ('stale', 'illegal')),
  rule text,
  judged_at_seq integer not null,
  open_prompt text
);
create index refused_attempts_by_prompt on refused_attempts (match_id, seat, open_prompt);

create table remarks (
  match_id text not null,
  seat integer not null,
  number integer not null,
  after_seq integer not null,
  at bigint not null,
  line text,
  text text,
  primary key (match_id, seat, number),
  foreign key (match_id, seat) references match_seats
);

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;
create trigger append_only before update or delete or truncate on commits
  for each statement execute function refuse_change();
create trigger append_only before update or delete or truncate on refused_attempts
  for each statement execute function refuse_change();
create trigger append_only before update or delete or truncate on card_sets
  for each statement execute function refuse_change();
`;

export class FirstSchema implements MigrationInterface {
  readonly name = 'FirstSchema1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing the first migration would delete every match'));
  }
}
