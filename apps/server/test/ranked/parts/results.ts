import { finishedMatch, MatchHost } from '@crumbtrail/match';
import { PostgresMatchStore } from '@crumbtrail/postgres';
import { runCrumbtrail } from '@crumbtrail/testkit/services';
import { RatingsRebuildStore } from '../../../src/features/ranked/ratings-rebuild.store';
import { ResultStore } from '../../../src/features/ranked/result.store';
import { PASSWORD } from '../../support/accounts';
import { accounts, concededMatch, pagesOf, playedMatch, rankedMatch, ratingsOf, resign, resultOf } from '../support';

const ONCE = [1658, 1342, 1342, 1342].map((rating) => ({ rating, matches: 1 }));

export function resultTests(site) {
  /** No node can rate a match until `work` is done. */
  const withRatingsLocked = (work) =>
    site.database.source.transaction(async (manager) => {
      await manager.query(`select pg_advisory_xact_lock(hashtext('ratings'), hashtext('popcorn'))`);
      await work();
    });

  const projections = () =>
    Promise.all(
      [
        'select user_id, game, mu, sigma, rating, provisional, matches, wins, last_played_at, statistics::jsonb from ratings order by 1, 2',
        'select * from match_seats order by match_id, seat',
        'select id, rated, result_number from matches order by id',
      ].map((sql) => site.postgres.query(sql)),
    );

  it('counts once when it is delivered again', async () => {
    const people = await accounts(site.nodes[0], 4);
    const { match } = await concededMatch(people);
    const before = await projections();
    const log = await new MatchHost({ store: new PostgresMatchStore(site.database) }).read(match);
    await new ResultStore(site.database).record(finishedMatch(log));
    expect(await projections()).toEqual(before);
    expect(await ratingsOf(people)).toMatchObject(ONCE);
  });

  it('counts once when two nodes race for it', async () => {
    const people = await accounts(site.nodes[0], 4);
    const match = await playedMatch(people);
    await withRatingsLocked(async () => {
      await resign(people.slice(1), match);
      await site.untilWaiting(2);
    });
    // The lock is given in order of asking, so both nodes have had their go by the time that it comes back.
    await withRatingsLocked(() => undefined);
    expect(await ratingsOf(people)).toMatchObject(ONCE);
  });

  it('counts once when every node is killed just after the last event', async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 4);
    const match = await playedMatch(people);
    await withRatingsLocked(async () => {
      await resign(people.slice(1), match);
      await Promise.all(nodes.map((node) => node.kill()));
    });
    expect(await postgres.query('select rated from matches where id = $1 and ended_at > 0', [match])).toEqual([
      { rated: null },
    ]);
    await Promise.all(nodes.map((node) => node.restart()));
    await resultOf(people[0], match);
    expect(await ratingsOf(people)).toMatchObject(ONCE);
  });

  it('counts on top of another that overlaps it', async () => {
    const { nodes } = site;
    const [leaver, ...others] = await accounts(nodes[0], 7);
    const groups = [others.slice(0, 3), others.slice(3)];
    const matches = [];
    for (const group of groups) {
      matches.push(await playedMatch([leaver, ...group]));
      await resign([leaver], matches.at(-1));
    }
    await withRatingsLocked(() => Promise.all(groups.map((group, index) => resign(group.slice(1), matches[index]))));
    for (const match of matches) await resultOf(leaver, match);
    const [[second, first]] = await pagesOf(leaver, `/players/${leaver.name}/ratings/popcorn`);
    expect([first.before, first.after, second.before]).toEqual([1500, 1342, 1342]);
    expect(second.after).toBeLessThan(1342);
    expect(await ratingsOf([leaver])).toMatchObject([{ rating: second.after, matches: 2 }]);
  });

  it('keeps each seat’s rating as it was dealt, but not an erased account’s', async () => {
    const pair = await accounts(site.nodes[0], 2);
    const ratingsAt = async (match) => {
      const { players, ratings } = await pair[0].ok('GET', `/matches/${match}`);
      return pair.map(({ id }) => ratings[players.findIndex((player) => player.id === id)]);
    };
    const first = await concededMatch(pair);
    await site.postgres.query('update ratings set provisional = false where user_id = $1', [pair[0].id]);
    const [winner, loser] = (await ratingsOf(pair)).map(({ rating }) => rating);
    const second = await playedMatch(pair);
    const dealt = [
      { rating: winner, provisional: false },
      { rating: loser, provisional: true },
    ];
    expect(await ratingsAt(second)).toEqual(dealt);

    await pair[1].ok('DELETE', '/me', { password: PASSWORD });
    await resultOf(pair[0], second);
    expect(await ratingsAt(second)).toEqual([dealt[0], null]);
    expect(await ratingsAt(first.match)).toEqual([{ rating: 1500, provisional: true }, null]);
  });

  it("is not rated if it is a pair's fourth of the day", async () => {
    const pair = await accounts(site.nodes[0], 2);
    const results = [];
    for (let count = 0; count < 4; count++) results.push((await concededMatch(pair)).result);
    expect(results.map(({ rated }) => rated)).toEqual(['yes', 'yes', 'yes', 'repeat']);
    expect(results[3].seats.map(({ change }) => change)).toEqual([null, null]);
    expect(await ratingsOf(pair)).toMatchObject([{ matches: 3 }, { matches: 3 }]);
  });

  it("is not rated if it is a larger company's eleventh of the day, and keeps that decision", async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 3);
    const { match: first } = await concededMatch(people);
    const copy = `insert into matches (id, table_id, game, rules_version, card_set, seed, commitment, nonces, clock, ranked, visibility, started_at, ended_at, rated, pair)
  select 'copy' || n, table_id, game, rules_version, card_set, seed, commitment, nonces, clock, ranked, 'private', started_at, ended_at, rated, pair
  from matches, generate_series(2, 9) n where id = $1`;
    await postgres.query(copy, [first]);
    const [tenth, eleventh] = [await concededMatch(people), await concededMatch(people.toReversed())];
    await postgres.query("update matches set ended_at = ended_at - 86400000 where id = 'copy2'");
    const nextDay = await concededMatch(people);
    expect([tenth, eleventh, nextDay].map(({ result }) => result.rated)).toEqual(['yes', 'repeat', 'yes']);

    await postgres.query("delete from matches where id like 'copy_'");
    await runCrumbtrail(['rebuild-ratings'], { env: { DATABASE_URL: postgres.url } });
    expect(await resultOf(people[0], eleventh.match)).toEqual(eleventh.result);
  });

  it("is rebuilt from the logs to the last digit, an erased account's too, while the nodes run", async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 4);
    await concededMatch(people);
    await concededMatch(people.toReversed());
    const unplayed = await rankedMatch(people);
    await resign(people.slice(1), unplayed);
    await resultOf(people[0], unplayed);
    await people[0].ok('DELETE', '/me', { password: PASSWORD });
    const before = await projections();
    await postgres.query(`
      delete from ratings where wins > 0;
      update ratings set mu = 1, rating = 1, matches = 77, statistics = '{}';
      update match_seats set rating_after = 1 where result_number is not null;
      update matches set rated = 'yes' where rated in ('repeat', 'unplayed')`);
    expect(await runCrumbtrail(['rebuild-ratings'], { env: { DATABASE_URL: postgres.url } })).toMatchObject({
      status: 0,
    });
    expect(await projections()).toEqual(before);
  });

  it('keeps its ratings through a rebuild if it was rated before early leaving was judged', async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 4);
    const match = await rankedMatch(people);
    await resign(people.slice(1), match);
    await resultOf(people[0], match);
    await postgres.query(`update matches set finish = (finish::jsonb - 'earlyLeavers')::json where id = $1`, [match]);

    await runCrumbtrail(['rebuild-ratings'], { env: { DATABASE_URL: postgres.url } });
    expect(await ratingsOf(people)).toMatchObject(ONCE);
  });

  it('is never wiped out by a rebuild that began before it', async () => {
    await concededMatch(await accounts(site.nodes[0], 4));
    const before = await projections();
    const fold = { entries: [], standings: new Map() };
    expect(await new RatingsRebuildStore(site.database).replace('popcorn', fold, 0)).toBe('behind');
    expect(await projections()).toEqual(before);
  });
}
