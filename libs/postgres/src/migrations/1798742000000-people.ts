import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- The accounts that have a socket open on each node. A node rewrites its own rows if a crash empties this.
create unlogged table online_accounts (
  node text not null,
  user_id text not null,
  primary key (node, user_id)
);

create table hidden_accounts (user_id text primary key references users);

create table blocks (
  blocker_id text not null references users,
  blocked_id text not null references users,
  at bigint not null,
  primary key (blocker_id, blocked_id)
);
create index blocks_by_blocked on blocks (blocked_id);

-- One for each pair. last_match_id is the table's as it was sent, so that it does not carry over to a rematch.
create table table_invitations (
  to_id text not null references users,
  from_id text not null references users,
  table_id text not null,
  last_match_id text,
  until bigint not null,
  is_answered boolean not null,
  primary key (to_id, from_id)
);
create index table_invitations_by_sender on table_invitations (from_id);
create index table_invitations_by_time on table_invitations (until);
`;

export class People implements MigrationInterface {
  readonly name = 'People1798742000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table online_accounts, hidden_accounts, blocks, table_invitations');
  }
}
