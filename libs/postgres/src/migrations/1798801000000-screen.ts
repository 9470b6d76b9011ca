import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
alter table tables add column invite_on_screen boolean not null default false;
update tables set invite_on_screen = true where visibility <> 'private';

alter table table_members add column screen_key text not null default left(md5(gen_random_uuid()::text), 20);
`;

export class Screen implements MigrationInterface {
  readonly name = 'Screen1798801000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table table_members drop column screen_key;
      alter table tables drop column invite_on_screen`);
  }
}
