import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- Only what an admin has set. The defaults are the server's.
create table site_settings (
  name text primary key,
  value json not null
);

-- A row of either table is deleted as it is used.
create table sign_up_invites (
  id text primary key,
  code_hash text not null unique,
  note text not null,
  by_id text not null references users,
  expires_at bigint not null
);
create index sign_up_invites_by_maker on sign_up_invites (by_id);
create index sign_up_invites_by_expiry on sign_up_invites (expires_at, id);

create table reset_links (
  user_id text primary key references users,
  code_hash text not null unique,
  by_id text not null references users,
  -- Of the password's hash when the link was made.
  password_digest text not null,
  expires_at bigint not null
);
create index reset_links_by_maker on reset_links (by_id);

create index members on users (created_at, id) include (name_key) where name_key is not null;

-- Weeks since Monday, 29 December 1969.
create index seats_by_week on match_seats (((started_at + 259200000) / 604800000), user_id) include (started_at, seat);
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
