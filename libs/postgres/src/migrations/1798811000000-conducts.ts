import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- How a seat treated the others in a match, by one version of the review. Any row can be worked out again from the log.
create table conducts (
  match_id text not null references matches,
  seat integer not null,
  version integer not null,
  conduct json not null,
  primary key (match_id, seat)
);
`;

export class Conducts implements MigrationInterface {
  readonly name = 'Conducts1798811000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table conducts');
  }
}
