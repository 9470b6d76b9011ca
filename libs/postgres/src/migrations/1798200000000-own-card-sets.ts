import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- What people have uploaded. A set is copied to card_sets, which keeps it for good, only when a table takes it.
create table own_card_sets (
  user_id text not null references users,
  hash text not null,
  game text not null,
  title text not null,
  cards json not null,
  added_at bigint not null,
  primary key (user_id, hash)
);
create index own_card_sets_by_hash on own_card_sets (hash);
`;

export class OwnCardSets implements MigrationInterface {
  readonly name = 'OwnCardSets1798200000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table own_card_sets');
  }
}
