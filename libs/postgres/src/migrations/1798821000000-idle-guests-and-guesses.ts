import type { MigrationInterface, QueryRunner } from 'typeorm';

const NOW = '(extract(epoch from now()) * 1000)::bigint';

/** Nobody's last visit was kept, so all count from the upgrade. A constant default rewrites no row. */
const idleTimes = (upgradedAt: number): string => `
-- used_at is up to half a day behind.
alter table sessions add column used_at bigint not null default ${upgradedAt};
alter table sessions alter column used_at set default ${NOW};
create index sessions_by_use on sessions (used_at);

-- The earliest time from which a guest can have been idle. Null once they are known to be kept for good.
alter table users add column idle_from bigint default ${upgradedAt};
alter table users alter column idle_from set default ${NOW};
create index guests_to_check on users (idle_from) where name_key is null and idle_from is not null;
`;

const REFERENCES = `
-- Deleting a user looks into every column that refers to one.
create index tables_by_host on tables (host_id) where host_id is not null;
create index calls_by_user on calls (user_id) where user_id is not null;
create index disputes_by_claimant on disputes (claimed_by) where claimed_by is not null;
create index measures_by_staff on measures (by_id);
create index rescues_by_rescued on rescues (of_id);
create index staff_notes_by_staff on staff_notes (by_id);
`;

const GUESSES = `
-- These matter for minutes, so they cost no sync to disk, no backup has them, and a crash may empty them.
create unlogged table guess_key (
  is_only boolean primary key default true check (is_only),
  secret text not null
);

-- Token buckets, by a keyed hash of a name, an address or both. At \`at\`, one needed debt_ms to be full again.
create unlogged table guess_buckets (
  hash text primary key,
  debt_ms integer not null,
  at bigint not null
);
create index guess_buckets_by_refill on guess_buckets ((at + debt_ms));
`;

export class IdleGuestsAndGuesses implements MigrationInterface {
  readonly name = 'IdleGuestsAndGuesses1798821000000';

  async up(runner: QueryRunner): Promise<void> {
    for (const part of [idleTimes(Date.now()), REFERENCES, GUESSES]) await runner.query(part);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table sessions drop column used_at;
      alter table users drop column idle_from;
      drop index tables_by_host, calls_by_user, disputes_by_claimant, measures_by_staff, rescues_by_rescued, staff_notes_by_staff;
      drop table guess_key, guess_buckets`);
  }
}
