import type { MigrationInterface, QueryRunner } from 'typeorm';

// Times are milliseconds since 1970. Documents are json, not jsonb, which would refuse a NUL in a player's command.
const SCHEMA = `
create table users (
  id text primary key,
  name text not null,
  created_at bigint not null
);

create table sessions (
  token_hash text primary key,
  user_id text not null references users on delete cascade,
  created_at bigint not null
);

create table card_sets (
  hash text primary key,
  game text not null,
  cards json not null
);

create table tables (
  id text primary key,
  game text not null,
  seat_count integer not null,
  host_id text references users on delete set null,
  card_set text not null references card_sets,
  clock json not null,
  untimed_when_alone boolean not null,
  seed text not null,
  commitment text not null,
  match_id text,
  rematch_id text references tables,
  created_at bigint not null
);

create table table_seats (
  table_id text not null references tables on delete cascade,
  seat integer not null,
  user_id text references users on delete set null,
  bot text,
  nonce text,
  taken_at bigint not null,
  primary key (table_id, seat),
  unique (table_id, user_id)
);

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
  started_at bigint not null,
  ended_at bigint
);
create index live_matches on matches (id) where ended_at is null;

create table match_seats (
  match_id text not null references matches,
  seat integer not null,
  user_id text references users on delete set null,
  bot text,
  primary key (match_id, seat)
);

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
