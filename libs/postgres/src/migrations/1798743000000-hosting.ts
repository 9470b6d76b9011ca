import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- Only what an admin has set. The defaults are the server's.
create table site_settings (
  name text primary key,
  value json not null
);
`;

export class Hosting implements MigrationInterface {
  readonly name = 'Hosting1798743000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this migration would open a closed site to everyone'));
  }
}
