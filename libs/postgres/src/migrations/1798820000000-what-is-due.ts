import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- The latest commit of each live match, written with it. due_at is its wake_at by the database's clock.
create table live_heads (
  match_id text primary key references matches,
  number integer not null,
  at bigint not null,
  due_at bigint
);
insert into live_heads
  select id, head.* from matches, lateral (
    select number, at, wake_at from commits where match_id = id order by number desc limit 1
  ) head
  where ended_at is null;
create index timed_heads on live_heads (due_at) where due_at is not null;
create index untimed_heads on live_heads (at) where due_at is null;

-- A head's key now shows that its match exists, once for the match and not for every commit.
alter table commits drop constraint commits_match_id_fkey;

-- The numbers of the commits that Kafka lacks, and that no longer fit in the outbox.
alter table matches add column unsent_from integer, add column unsent_to integer;
create index unsent_matches on matches (started_at, id) where unsent_from is not null;

-- Each seat's [mu, sigma] before a ranked match. The rebuild that is asked for here fills it in.
alter table matches add column skills_before json;
insert into refolds select distinct game, 0 from matches where result_number is not null
  on conflict (game) do update set from_index = 0;
`;

export class WhatIsDue implements MigrationInterface {
  readonly name = 'WhatIsDue1798820000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      drop table live_heads;
      alter table commits add foreign key (match_id) references matches;
      alter table matches drop column unsent_from, drop column unsent_to, drop column skills_before`);
  }
}
