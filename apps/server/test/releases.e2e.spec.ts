import { join } from 'node:path';
import { AVATARS } from '@crumbtrail/protocol';
import { cleanUp, runCrumbtrail, startPostgres, startServer } from '@crumbtrail/testkit/services';
import { PASSWORD, signIn } from './support/accounts';
import { NO_LIMITS } from './support/databases';
import { databaseTests, releases } from './support/releases';
import { expectProblem } from './support/visitor';

describe.each(releases)('release $version', ({ folder, read, embedded, postgres }) => {
  describe('its PostgreSQL database', () =>
    databaseTests(postgres, async () => {
      const { url, query } = await startPostgres();
      await query(read('postgres.sql').toString());
      return { databaseUrl: url };
    }));

  describe('its backup, restored to PostgreSQL', () =>
    databaseTests(embedded, async () => {
      const { url } = await startPostgres();
      const result = await runCrumbtrail(['restore', join(folder, 'embedded-backup.gz')], {
        env: { DATABASE_URL: url },
      });
      expect(result).toMatchObject({ status: 0 });
      return { databaseUrl: url };
    }));
});

describe('an older database, with states that the kept ones lack', () => {
  const { read, postgres } = releases.find(({ version }) => version === '0.1.0-cc21cb1');
  const TWINS = ['Silvanus', 'SiIvanus'];
  let server, owner, won, narrow, query, upgradedAt;
  const signInAs = (name) => signIn({ server, name }, postgres.account.password);

  beforeAll(async () => {
    const database = await startPostgres();
    const { url } = database;
    ({ query } = database);
    await query(read('postgres.sql').toString());
    await query('set search_path = public');
    for (const name of TWINS)
      await query(`insert into users select (jsonb_populate_record(users, $1)).* from users where name = $2`, [
        { id: name.toLowerCase().repeat(2), name, name_key: name.toLowerCase(), role: 'player' },
        postgres.account.name,
      ]);

    // As it was stored when a leaver's bot had finished first.
    [won] = await query(`
      select match_id, seat, name from match_seats join users on users.id = user_id join matches on matches.id = match_id
      where won and rated = 'yes'`);
    await query('update match_seats set won = false where match_id = $1', [won.match_id]);
    await query(`update matches set finish = jsonb_set(finish::jsonb, '{outcome,winners}', '[]') where id = $1`, [
      won.match_id,
    ]);
    await query('update ratings set wins = 0');

    // A private table that went public after its match, and a stranger who then came in.
    [narrow] = await query(
      `
      select id, table_id from matches where visibility = 'private' and ended_at is not null and id in (
        select match_id from match_seats join users on users.id = user_id where name = $1
      )`,
      [postgres.account.name],
    );
    await query(`update tables set visibility = 'public' where id = $1`, [narrow.table_id]);
    await query(`insert into table_members (table_id, user_id) values ($1, 'silvanussilvanus')`, [narrow.table_id]);

    // One pair's day, in a game of its own so that nothing rebuilds it: three rated, a repeat, and a void one of each kind.
    for (const [index, rated] of ['void', 'yes', 'yes', 'yes', 'repeat', 'void'].entries()) {
      const fields = {
        id: `day${index}`,
        game: 'other',
        pair: 'a b',
        rated,
        voided: rated === 'void',
        result_number: index + 1,
      };
      await query('insert into matches select (jsonb_populate_record(matches, $1)).* from matches where id = $2', [
        fields,
        won.match_id,
      ]);
    }
    await query(`insert into queue_entries values ('siivanussiivanus', 'happy-hour', 1500, $1)`, [Date.now()]);

    upgradedAt = Date.now();
    server = await startServer({ databaseUrl: url, ...NO_LIMITS });
    owner = await signInAs(postgres.account.name);
  });
  afterAll(cleanUp);

  it('lets accounts that look alike sign in, and no third join them', async () => {
    for (const name of TWINS) expect((await signInAs(name)).name).toBe(name);
    expectProblem(await owner.call('POST', '/accounts', { name: 'Si1vanus', password: PASSWORD }), 409, 'name-taken');
  });

  it('gives the win to the best who stayed, and changes no rating', async () => {
    expect((await owner.ok('GET', `/matches/${won.match_id}/result`)).seats[won.seat].won).toBe(true);
    expect((await owner.ok('GET', `/players/${won.name}`)).ratings.popcorn).toMatchObject({ wins: 1, rating: 1658 });
  });

  it('keeps each decision on a repeat, a void one’s too', async () => {
    expect(await query('select id from matches where is_repeat order by id')).toEqual([{ id: 'day4' }, { id: 'day5' }]);
  });

  it('counts everyone’s time away from the upgrade', async () => {
    const earlier = 'select from sessions where used_at < $1 union all select from users where idle_from < $1';
    expect(await query(earlier, [upgradedAt])).toEqual([]);
  });

  it('keeps a place in the queue', async () => {
    expect(await (await signInAs(TWINS[1])).ok('GET', '/queue')).toMatchObject({ games: ['happy-hour'] });
  });

  it('gives its people avatars, and shows the ratings that a result started from', async () => {
    const { players, ratings } = await owner.ok('GET', `/matches/${won.match_id}`);
    expect(AVATARS).toContain(players[won.seat].avatar);
    expect(ratings[won.seat]).toEqual({ rating: 1500, provisional: null });
  });

  it('keeps a private match from one who came to its table later', async () => {
    expect((await owner.call('GET', `/matches/${narrow.id}`)).status).toBe(200);
    expectProblem(await (await signInAs(TWINS[0])).call('GET', `/matches/${narrow.id}`), 404, 'not-found');
  });
});
