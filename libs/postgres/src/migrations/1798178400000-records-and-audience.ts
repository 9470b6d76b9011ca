import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- The newest key signs. Older ones stay, so that what they signed is still known as ours.
create table signing_keys (
  number integer primary key,
  public_key text not null unique,
  secret_key text not null
);

-- Text, so that a record is served byte for byte as it was signed.
create table records (
  match_id text primary key references matches,
  document text not null
);
create trigger append_only before update or delete or truncate on records
  for each statement execute function refuse_change();

-- Set for what a match's spectators say, and null for the table's own chat.
alter table messages add column audience_of text references matches;
create index messages_by_audience on messages (audience_of, id) where audience_of is not null;

create index archive on matches (started_at, id) where rated is not null and visibility = 'public';
create index archive_by_game on matches (game, started_at, id) where rated is not null and visibility = 'public';
create index archive_by_ranking on matches (ranked, started_at, id) where rated is not null and visibility = 'public';
`;

export class RecordsAndAudience implements MigrationInterface {
  readonly name = 'RecordsAndAudience1798178400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this migration would delete the key that signs records'));
  }
}
