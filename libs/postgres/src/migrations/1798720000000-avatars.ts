import type { MigrationInterface, QueryRunner } from 'typeorm';

const SCHEMA = `
-- Null for an erased user. Everyone else starts with one at random.
alter table users add column avatar text;
update users set avatar = (string_to_array(
  'fox panda frog lion tiger koala bear cat dog rabbit hamster wolf ' ||
  'raccoon unicorn dragon owl penguin parrot octopus dolphin turtle hedgehog otter shark', ' '
))[1 + floor(random() * 24)] where name <> '';

-- A ranked seat's rating as its match was dealt. Unlike rating_before, no rebuild changes it.
alter table match_seats add column dealt_rating integer, add column dealt_provisional boolean;
`;

export class Avatars implements MigrationInterface {
  readonly name = 'Avatars1798720000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(SCHEMA);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      alter table users drop column avatar;
      alter table match_seats drop column dealt_rating, drop column dealt_provisional`);
  }
}
