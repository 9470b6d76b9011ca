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

const NAMES = `
-- Hashes of how each account's names look. The server fills in older accounts as it starts, and some of those collide.
create table name_skeletons (
  skeleton text not null,
  user_id text not null references users,
  primary key (skeleton, user_id)
);
create index name_skeletons_by_user on name_skeletons (user_id);
`;

const MODERATION = `
alter table measures add column dispute_id text, add column card_set text, add column card_id text;
create index hidden_cards on measures (card_set) where card_set is not null;
update measures set dispute_id = (
  select id from disputes where match_id = measures.match_id order by (verdict_id = measures.id) is true desc, at limit 1
) where match_id is not null;

-- A reported card's uploader may be unknown.
alter table reports alter column user_id drop not null;

create index log_by_staff on moderation_log (by_id, id);
create index log_by_subject on moderation_log ((subject->>'user'), id);
create index log_by_action on moderation_log (action, id);

-- Whether no other node was serving as this one started.
alter table nodes add column was_alone boolean not null default false;
`;

export class RealPeople implements MigrationInterface {
  readonly name = 'RealPeople1798700000000';

  async up(runner: QueryRunner): Promise<void> {
    for (const part of [TABLES, RANKED, NAMES, MODERATION]) await runner.query(part);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this migration would let removed players back in'));
  }
}
