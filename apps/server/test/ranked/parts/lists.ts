import { range } from '@crumbtrail/engine';
import { runCrumbtrail } from '@crumbtrail/testkit/services';
import { ListingStore } from '../../../src/features/lobby/listing.store';
import { ProfileStore } from '../../../src/features/ranked/profile.store';
import { PASSWORD } from '../../support/accounts';
import { openDatabaseOf } from '../../support/databases';
import { expectProblem, Visitor } from '../../support/visitor';
import { accounts, concededMatch, enqueue, pagesOf, queueOf, ratingsOf } from '../support';

const GAME = 'happy-hour';
const DAY_MS = 24 * 60 * 60 * 1000;
const LISTED = 120;
const HISTORY = 450;

/** Accounts from 1 to 120 are listed, in ties that straddle pages. The better ones after them each have a reason not to be. */
const CROWD = [
  `insert into users (id, name, name_key, avatar, created_at)
   select 'crowd-' || n, 'Crowd' || n, case when n <> 121 then 'crowd' || n end, 'owl', $1::bigint
   from generate_series(1, 124) n`,
  // The first one's ban has ended, and the second one's was reversed.
  `insert into measures (id, kind, by_id, at, note, user_id, until, reversed_at)
   select 'ban-' || n, 'ban', 'crowd-3', 0, '', 'crowd-' || n, $1::bigint + case n when 1 then -1 else ${DAY_MS} end,
     case n when 2 then 0 end
   from unnest(array[1, 2, 122]) n`,
  `insert into ratings (user_id, game, mu, sigma, rating, provisional, matches, wins, last_played_at, statistics)
   select 'crowd-' || n, '${GAME}', 25, 3, 1500 + n / 7, n = 123, 30, 5,
     $1::bigint - case n when 124 then 61 else 59 end * ${DAY_MS}::bigint, '{}'
   from generate_series(1, 124) n`,
];

/** Copies of a real match, many begun at the same instant. Every tenth is private. */
const COPIES = [
  `insert into matches (id, table_id, game, rules_version, card_set, seed, commitment, nonces, clock, ranked, visibility,
     started_at, ended_at, rated)
   select 'copy-' || n, table_id, '${GAME}', rules_version, card_set, seed, commitment, nonces, clock, ranked, visibility,
     n / 7, n, rated
   from matches, generate_series(1, ${HISTORY}) n where id = $1`,
  `insert into match_seats (match_id, seat, user_id, game, listed, started_at, place, won, result_number, rating_before,
     rating_after)
   select 'copy-' || n, 0, user_id, '${GAME}', n % 10 > 0, n / 7, 1, true, n, n - 1, n
   from match_seats, generate_series(1, ${HISTORY}) n where match_id = $1 and won`,
];

/** The plan of each paged query, where the planner may read no whole table and sort nothing if it has a choice. */
function plansOn({ source }, userId) {
  return source.transaction(async (manager) => {
    for (const step of ['seqscan', 'bitmapscan', 'sort']) await manager.query(`set local enable_${step} = off`);
    const plans = [];
    const query = async (sql, values) => {
      plans.push((await manager.query(`explain ${sql}`, values)).map((row) => row['QUERY PLAN']).join('\n'));
      return [];
    };
    const store = new ProfileStore({ source: { query } });
    await store.history(userId, [30, 'copy-212'], 'public');
    await store.history(userId, [30, 'copy-212'], 'all');
    await store.graph(userId, GAME, [200, 'copy-200']);
    await store.leaderboard(GAME, [1510, 'crowd-72'], 0);
    const listings = new ListingStore({ source: { query } });
    for (const filter of [{ from: 3, to: 60 }, { game: 'popcorn' }, { ranked: false }, { userId, game: GAME }])
      await listings.archive(filter, [30, 'copy-212']);
    return plans;
  });
}

export function listTests(site) {
  let people, ann, match, erased, before, waitingSince, plans, rebuild;
  // All that needs the server stopped is done in one go, since the embedded database is slow to open.
  beforeAll(async () => {
    [erased, ...people] = await accounts(site.server, 4);
    [ann] = people;
    ({ match } = await concededMatch([...people, erased]));
    await erased.ok('DELETE', '/me', { password: PASSWORD });
    await enqueue([ann]);
    waitingSince = (await queueOf(ann)).since;
    before = await ratingsOf(people);

    const wreck = await openDatabaseOf(site);
    await wreck.source.query('update ratings set rating = 7, mu = 0, matches = 99');
    await wreck.close();
    rebuild = await runCrumbtrail(['rebuild-ratings', '--data', site.server.dataFolder], {
      env: site.postgres ? { DATABASE_URL: site.postgres.url } : {},
    });

    const database = await openDatabaseOf(site);
    for (const sql of CROWD) await database.source.query(sql, [Date.now()]);
    for (const sql of COPIES) await database.source.query(sql, [match]);
    await database.source.query('analyze');
    plans = await plansOn(database, ann.id);
    await database.close();
    await site.server.restart();
  });
  afterAll(() => ann.ok('DELETE', '/queue'));

  it('ratings are rebuilt from the logs', async () => {
    expect(rebuild).toMatchObject({ status: 0, stdout: expect.stringMatching(/popcorn: rebuilt from [1-9]/) });
    expect(await ratingsOf(people)).toEqual(before);
  });

  it('the queue survives the kill', async () => {
    expect(await queueOf(ann)).toMatchObject({ game: 'popcorn', since: waitingSince });
  });

  it('a profile is public, found in any case, and has every game', async () => {
    const profile = await new Visitor(site.server).ok('GET', `/players/${ann.name.toUpperCase()}`);
    expect(profile).toMatchObject({
      name: ann.name,
      ratings: { popcorn: { rating: 1658, matches: 1, wins: 1 }, [GAME]: { rating: 1500, matches: 0 } },
    });
  });

  it('the leaderboard lists each settled, active account once, best first', async () => {
    const pages = await pagesOf(ann, `/leaderboards/${GAME}`);
    expect(pages.map(({ length }) => length)).toEqual([50, 50, 20]);
    const entries = pages.flat();
    expect(new Set(entries.map(({ name }) => name))).toEqual(new Set(range(LISTED).map((n) => `Crowd${n + 1}`)));
    expect(entries).toEqual(entries.toSorted((a, b) => b.rating - a.rating));
    expect(entries[0]).toEqual({ name: expect.any(String), avatar: 'owl', rating: 1517, matches: 30, wins: 5 });
  });

  it('a history lists each match once, newest first, and private ones only to their player', async () => {
    const idsAt = async (path) => {
      const entries = (await pagesOf(ann, path)).flat();
      expect(entries).toEqual(entries.toSorted((a, b) => b.startedAt - a.startedAt));
      return entries.map(({ matchId }) => matchId).sort();
    };
    const all = [match, ...range(HISTORY).map((n) => `copy-${n + 1}`)].sort();
    expect(await idsAt('/me/matches')).toEqual(all);
    expect(await idsAt(`/players/${ann.name}/matches`)).toEqual(all.filter((id) => !/^copy-\d+0$/.test(id)));
  });

  it('the archive lists each match once, newest first, and keeps its search from page to page', async () => {
    const copies = range(HISTORY).map((n) => `copy-${n + 1}`);
    for (const [query, ids] of [
      ['from=10&to=20', copies.slice(69, 139)],
      [`player=${ann.name}&game=${GAME}&ranked=true&to=10`, copies.slice(0, 69).filter((id) => !id.endsWith('0'))],
    ]) {
      const pages = await pagesOf(ann, `/matches?${query}`);
      const entries = pages.flat();
      expect(pages.map(({ length }) => length)).toEqual([20, 20, 20, ids.length - 60]);
      expect(entries).toEqual(entries.toSorted((a, b) => b.startedAt - a.startedAt));
      expect(entries.map(({ id }) => id).sort()).toEqual(ids.sort());
    }
  });

  it('a graph has every rating, newest first', async () => {
    const pages = await pagesOf(ann, `/players/${ann.name}/ratings/${GAME}`);
    expect(pages.map(({ length }) => length)).toEqual([200, 200, 50]);
    expect(pages.flat().map(({ after }) => after)).toEqual(range(HISTORY).map((n) => HISTORY - n));
  });

  it.each([
    [0, 'public_histories', 'started_at'],
    [1, 'histories', 'started_at'],
    [2, 'rating_graphs', 'result_number'],
    [3, 'leaderboards', 'rating'],
    [4, 'archive', 'started_at'],
    [5, 'archive_by_game', 'started_at'],
    [6, 'archive_by_ranking', 'started_at'],
    [7, 'public_histories', 'started_at'],
  ])('paged query %i can start from its key in the index %s', (query, index, key) => {
    expect(plans[query]).toMatch(new RegExp(`Scan Backward using ${index} .*\\n +Index Cond: .*${key}.* < `));
    expect(plans[query]).not.toMatch(/Sort|Seq Scan/);
  });

  it('unknown names and games are not found, and a bad key is malformed', async () => {
    const lists = [`/players/${ann.name}/matches`, `/players/${ann.name}/ratings/${GAME}`, `/leaderboards/${GAME}`];
    const missing = [`/players/${erased.name}`, '/players/%00', `/players/${ann.name}/ratings/go`, '/leaderboards/go'];
    for (const path of missing) expectProblem(await ann.call('GET', path), 404, 'not-found');
    for (const path of lists) {
      for (const after of ['', 'x', '1.%00', `${'9'.repeat(30)}.a`, '1.a&after=2.b'])
        expectProblem(await ann.call('GET', `${path}?after=${after}`), 400, 'malformed');
      expect(await ann.ok('GET', `${path}?after=-999999999999999.a`)).toEqual({ items: [], next: null });
    }
  });
}
