import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- The id is a hash of the webhook's address, which is a secret.
create table webhook_channels (
  id text primary key,
  leased_by text,
  leased_until bigint not null default 0,
  quiet_until bigint not null default 0,
  failures integer not null default 0,
  refused_at bigint not null default 0
);

-- What each message last said is kept only as a hash, so no name is stored.
create table webhook_messages (
  channel_id text not null references webhook_channels,
  key text not null,
  remote_id text,
  digest text,
  stages text[] not null,
  deleted boolean not null,
  tried_at bigint not null,
  primary key (channel_id, key)
);

-- With no table_id, a call is for a game's queue. A call outlives a table that is removed.
create table calls (
  id text primary key default gen_random_uuid(),
  game text not null,
  table_id text,
  user_id text references users,
  opened_at bigint not null,
  gathering_since bigint not null,
  match_id text unique references matches,
  closed_at bigint
);
create unique index gathering_calls on calls (coalesce(table_id, game)) where match_id is null and closed_at is null;

create index ranked_matches on matches (game, started_at) where ranked;
`;

export class Webhook implements MigrationInterface {
  readonly name = 'Webhook1798744000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop index ranked_matches; drop table calls, webhook_messages, webhook_channels');
  }
}
