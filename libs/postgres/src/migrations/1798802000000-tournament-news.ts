import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- What the webhook has taken up. With is_season, the subject is the league whose first night this is.
create table tournament_news (
  tournament_id text not null references tournaments,
  is_season boolean not null,
  opened_at bigint not null,
  primary key (tournament_id, is_season)
);
`;

export class TournamentNews implements MigrationInterface {
  readonly name = 'TournamentNews1798802000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('drop table tournament_news');
  }
}
