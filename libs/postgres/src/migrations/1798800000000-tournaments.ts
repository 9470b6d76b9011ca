import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- All of a league's nights are made with it, and hold its format. first_night is local to time_zone.
create table leagues (
  id text primary key,
  name text not null,
  organiser_id text not null references users,
  first_night text not null,
  time_zone text not null,
  nights integer not null,
  counted integer not null,
  created_at bigint not null,
  ended_at bigint,
  is_cancelled boolean not null
);
create index leagues_by_organiser on leagues (organiser_id);
create index unfinished_leagues on leagues (created_at, id) where ended_at is null;
create index finished_leagues on leagues (created_at, id) where ended_at is not null and not is_cancelled;

-- due_at is when the stage ends by itself: the next round's start, or the end of a check-in.
create table tournaments (
  id text primary key,
  name text not null,
  organiser_id text not null references users,
  league_id text references leagues,
  night integer,
  game text not null,
  rounds integer not null,
  rated boolean not null,
  clock json not null,
  break_ms integer not null,
  check_in_ms integer not null,
  starts_at bigint not null,
  status text not null,
  round integer not null,
  stage text,
  due_at bigint not null,
  is_held boolean not null,
  ended_at bigint,
  ended_by text,
  unique (league_id, night)
);
create index tournaments_by_organiser on tournaments (organiser_id);
create index tournaments_by_start on tournaments (starts_at, id);
create index unfinished_tournaments on tournaments (due_at) where ended_at is null;
create index ended_tournaments on tournaments (ended_at, id) where ended_at is not null;

-- last_round is the last that they were called to, or 0. misses counts missed check-ins in a row, up to missed_round.
create table tournament_entries (
  tournament_id text not null references tournaments,
  user_id text not null references users,
  status text not null,
  entered_at bigint not null,
  last_round integer not null,
  misses integer not null,
  missed_round integer not null,
  primary key (tournament_id, user_id)
);
create index tournament_entries_by_user on tournament_entries (user_id);

alter table tables
  add column tournament_id text references tournaments, add column round integer, add column table_number integer;
create unique index tournament_tables on tables (tournament_id, round, table_number) where tournament_id is not null;

-- scored_as_void is what \`voided\` was when the match was last scored, and null before that.
alter table matches add column tournament_id text references tournaments, add column scored_as_void boolean;
create index tournament_matches on matches (tournament_id) where tournament_id is not null;
create index unscored_matches on matches (ended_at, id)
  where tournament_id is not null and ended_at is not null and scored_as_void is distinct from voided;

-- These two are projections of the log. A void match has no scores.
create table tournament_scores (
  match_id text not null references matches,
  user_id text not null references users,
  tournament_id text not null references tournaments,
  points double precision not null,
  won boolean not null,
  score double precision not null,
  primary key (match_id, user_id)
);
create index scores_by_tournament on tournament_scores (tournament_id);
create index scores_by_user on tournament_scores (user_id);

create table trophies (
  user_id text not null references users,
  league_id text not null references leagues,
  primary key (user_id, league_id)
);
create index trophies_by_league on trophies (league_id);
`;

export class Tournaments implements MigrationInterface {
  readonly name = 'Tournaments1798800000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table matches drop column tournament_id, drop column scored_as_void;
      alter table tables drop column tournament_id, drop column round, drop column table_number;
      drop table trophies, tournament_scores, tournament_entries, tournaments, leagues`);
  }
}
