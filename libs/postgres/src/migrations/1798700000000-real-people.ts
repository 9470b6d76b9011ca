import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
-- What was said and played before widened_at is kept from those who came later. since is that time for one member.
alter table tables add column widened_at bigint not null default 0;
alter table table_members add column status text not null default 'in', add column since bigint not null default 0;
alter table table_seats add column away boolean not null default false;

-- Nobody's time of joining was kept, so an earlier and narrower match stays open only to those who played in one.
with narrower as (
  select table_id, matches.id, started_at from matches join tables on tables.id = table_id
  where (matches.visibility, tables.visibility) in (('private', 'unlisted'), ('private', 'public'), ('unlisted', 'public'))
), widened as (
  update tables set widened_at = at from (
    select table_id, max(coalesce(ended_at, started_at)) + 1 as at from matches where id in (select id from narrower) group by 1
  ) last where id = table_id returning id, widened_at
)
update table_members member set since = widened_at from widened where widened.id = table_id and not exists (
  select from narrower join match_seats on match_id = narrower.id
  where (narrower.table_id, user_id) = (member.table_id, member.user_id)
);
`;

const RANKED = `
-- token_hash is the session that joined. setbacks counts the ready checks that others have spoiled for this entry.
alter table queue_entries add column token_hash text, add column setbacks integer not null default 0;

create table queue_declines (
  user_id text not null references users,
  table_id text not null,
  at bigint not null,
  missed boolean not null,
  primary key (user_id, table_id)
);

-- Where a leaver's bot finished first, the best who stayed were rated first but given no win. No rating changes.
with unwon as (
  select id, game, rated from matches
  where (finish->>'hadWinner')::boolean and json_array_length(finish->'outcome'->'winners') = 0
), winners as (
  update match_seats set won = true from unwon
  where match_id = unwon.id and place = 1 and coalesce(departure, 'out') = 'out'
  returning match_id, seat, user_id, unwon.game, rated
), summaries as (
  update matches set finish = jsonb_set(finish::jsonb, '{outcome,winners}', seats)::json
  from (select match_id, jsonb_agg(seat order by seat) as seats from winners group by 1) won where id = match_id
)
update ratings set wins = wins + more
from (select user_id, game, count(*) as more from winners where rated = 'yes' group by 1, 2) won
where (ratings.user_id, ratings.game) = (won.user_id, won.game);
`;

export class RealPeople implements MigrationInterface {
  readonly name = 'RealPeople1798700000000';

  async up(runner: QueryRunner): Promise<void> {
    for (const part of [TABLES, RANKED]) await runner.query(part);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this migration would let removed players back in'));
  }
}
