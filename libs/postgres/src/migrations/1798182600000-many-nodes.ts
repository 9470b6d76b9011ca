import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- The commits that Kafka does not have yet. node and at repeat the commit's.
create table outbox (
  id bigint generated always as identity primary key,
  match_id text not null,
  number integer not null,
  node text not null,
  at bigint not null
);
create index outbox_by_match on outbox (match_id, number);

-- The rest matter for seconds, so they cost no sync to disk and a crash may empty them.
create unlogged table heartbeats (
  node text primary key,
  started_at bigint not null,
  seen_at bigint not null,
  is_on_kafka boolean not null,
  audience_version integer not null,
  audience json not null
);

create unlogged table bulletins (
  node text not null,
  number integer not null,
  at bigint not null,
  changes json not null,
  primary key (node, number)
);

create unlogged table handovers (
  match_id text primary key,
  asked_by integer,
  at bigint not null
);
`;

export class ManyNodes implements MigrationInterface {
  readonly name = 'ManyNodes1798182600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table outbox, heartbeats, bulletins, handovers');
  }
}
