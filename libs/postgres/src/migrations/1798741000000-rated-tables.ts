import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- \`ranked\` says that the queue made a table. \`rated\` says that its matches are ranked, whoever made it.
alter table tables add column rated boolean not null default false;
update tables set rated = true where ranked;

-- An account waits for several games at once. This holds its rating in each, in its order of preference.
alter table queue_entries add column ratings json, add column seen_at bigint;
update queue_entries set ratings = json_build_object(game, rating), seen_at = joined_at;
alter table queue_entries
  alter column ratings set not null, alter column seen_at set not null, drop column game, drop column rating;

-- By day since 1970, in UTC.
create table queue_give_ups (day integer primary key, count integer not null);

-- Whether a result was over its company's daily cap. Unlike \`rated\`, no void or rebuild changes it.
alter table matches add column is_repeat boolean not null default false;
update matches own set is_repeat = true where rated = 'repeat' or rated = 'void' and pair is not null and (
  select count(*) from matches
  where (game, pair) = (own.game, own.pair) and pair is not null and rated = 'yes'
    and result_number < own.result_number and ended_at > own.ended_at - 86400000
) >= 3;
`;

export class RatedTables implements MigrationInterface {
  readonly name = 'RatedTables1798741000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table tables drop column rated;
      delete from queue_entries;
      alter table queue_entries drop column ratings, drop column seen_at,
        add column game text not null, add column rating integer not null;
      drop table queue_give_ups;
      alter table matches drop column is_repeat`);
  }
}
