import { runCrumbtrail, waitFor } from '@crumbtrail/testkit/services';
import { accounts, concededMatch, playedMatch, ratingsOf, resign, resultOf } from '../../ranked/support';
import { dealToGuests, DRAW } from '../../support/matches';
import { request } from '../../support/visitor';
import { dispute, judge, reverse } from '../support';

const RATINGS_LOCK = `select pg_advisory_xact_lock(hashtext('ratings'), hashtext('popcorn'))`;
/** Winner first. The first is voided, and with it the last meeting of 0 and 1 is one too many for a day. */
const MATCHES = [
  [0, 1],
  [1, 2],
  [1, 0],
  [1, 0],
  [0, 1],
];

export function voidTests(site) {
  const rows = (query, ...values) => site.postgres.query(query, values);
  const play = async (people) => (await concededMatch(people)).match;
  const voidMatch = (match) => site.moderator.ok('POST', '/measures', { kind: 'void', match });
  const untilApplied = (match, isVoid = true) =>
    waitFor('the ratings to follow', async () => {
      const [{ rated }] = await rows('select rated from matches where id = $1', match);
      return rated !== null && (rated === 'void') === isVoid;
    });

  /** Their exact ratings, without the fields that differ between two plays of the same matches. */
  const standingsOf = (people) =>
    Promise.all(
      people.map(({ id }) => rows('select mu, sigma, rating, matches, wins from ratings where user_id = $1', id)),
    );

  async function expectSameAsRebuild() {
    const everything = () =>
      Promise.all([
        rows('select * from ratings order by game, user_id'),
        rows('select id, rated, result_number, skills_before from matches where ranked order by id'),
        rows('select * from match_seats where result_number is not null order by match_id, seat'),
      ]);
    const before = await everything();
    await rows('delete from ratings');
    await rows('update matches set skills_before = null');
    await rows('update match_seats set rating_before = null, rating_after = null');
    expect((await runCrumbtrail(['rebuild-ratings'], { env: { DATABASE_URL: site.postgres.url } })).status).toBe(0);
    expect(await everything()).toEqual(before);
  }

  it('of a match with others after it is previewed, applied as if the match was never played, and reversed', async () => {
    const matches = [];
    const storedOf = async (match) => [
      await rows('select * from commits where match_id = $1 order by number', match),
      await people[0].ok('GET', `/matches/${match}/record`),
    ];
    const ratedOf = () => Promise.all(matches.map(async (match) => (await resultOf(people[0], match)).rated));

    const [people, twins] = [await accounts(site.server, 3), await accounts(site.server, 3)];
    for (const pair of MATCHES) matches.push(await play(pair.map((index) => people[index])));
    for (const pair of MATCHES.slice(1, -1)) await play(pair.map((index) => twins[index]));
    const before = { standings: await standingsOf(people), ratings: await ratingsOf(people), rated: await ratedOf() };
    const stored = await storedOf(matches[0]);
    const preview = await site.moderator.ok('GET', `/matches/${matches[0]}/void-preview`);

    // The preview changes nothing.
    expect(await standingsOf(people)).toEqual(before.standings);
    expect(before.rated).toEqual(['yes', 'yes', 'yes', 'yes', 'repeat']);

    // The repeat stays one. The void leaves the ratings of twins who played neither, as previewed and as a rebuild does.
    const [match] = matches;
    await judge(site.moderator, await dispute(people[1], { match, seq: 1 }), { outcome: 'upheld', void: true });
    await untilApplied(match);

    expect(await standingsOf(people)).toEqual(await standingsOf(twins));
    expect(await ratedOf()).toEqual(['void', 'yes', 'yes', 'yes', 'repeat']);
    const after = await ratingsOf(people);
    const { players } = await people[0].ok('GET', `/matches/${match}`);
    const indices = players.map(({ id }) => people.findIndex((person) => person.id === id));
    expect(preview).toEqual({
      players: indices.map((index, seat) => ({
        seat,
        before: before.ratings[index].rating,
        after: after[index].rating,
      })),
      laterMatches: 3,
      otherAccounts: 1,
    });
    await expectSameAsRebuild();

    // The match's log and record stay as they were.
    expect(await storedOf(matches[0])).toEqual(stored);

    // The reversal undoes it exactly.
    const { items } = await site.admin.ok('GET', '/measures');
    await reverse(
      site.admin,
      items.find(({ kind, matchId }) => kind === 'void' && matchId === matches[0]),
    );
    await untilApplied(matches[0], false);
    expect({
      standings: await standingsOf(people),
      ratings: await ratingsOf(people),
      rated: await ratedOf(),
    }).toEqual(before);
  });

  it('is previewed alike before and after an earlier void reaches the ratings', async () => {
    const people = await accounts(site.server, 3);
    const [first, second] = [await play(people), await play(people.toReversed())];
    const previewAt = (node) => site.moderator.at(node).ok('GET', `/matches/${second}/void-preview?partial=true`);
    const previewWhole = (node) =>
      waitFor('the preview', async () => {
        const preview = await previewAt(node);
        return preview.progress === undefined && preview;
      });
    const unvoided = await previewWhole(site.server);
    let pending;
    await site.holding(RATINGS_LOCK, async () => {
      await voidMatch(first);
      pending = await previewWhole(site.server);
    });
    await untilApplied(first);
    expect(pending).not.toEqual(unvoided);
    expect(pending.players.map(({ after }) => after)).toEqual([1500, 1500, 1500]);
    expect(await previewWhole(site.second)).toEqual(pending);
  });

  it('reaches a result that is open on another node, and the archive, and so does its reversal', async () => {
    const people = await accounts(site.server, 2);
    const match = await play(people);
    const socket = await people[0].at(site.second).follow('result', { match });
    const archived = async () => (await people[0].ok('GET', `/matches?player=${people[0].name}`)).items;
    const [{ result: before }] = socket.all('result');

    const measure = await voidMatch(match);
    const { result } = await socket.until('result', (frame) => frame.result.rated === 'void');
    expect(result.seats.map(({ change }) => change)).toEqual([null, null]);
    expect(await archived()).toMatchObject([{ id: match, voided: true }]);

    await untilApplied(match);
    await reverse(site.admin, measure);
    expect((await socket.until('result', (frame) => frame.result.rated === 'yes')).result).toEqual(before);
    expect(await archived()).toMatchObject([{ voided: false }]);
  });

  it('holds up no play, and takes in a result and another void that come while it waits', async () => {
    const people = await accounts(site.server, 3);
    const [first, second] = [await play(people), await play(people.toReversed())];
    const live = await playedMatch(people);
    const friendly = await dealToGuests(site.server);
    await site.holding(RATINGS_LOCK, async () => {
      await voidMatch(second);
      await site.untilWaiting(1);
      expect((await friendly.mover.send(friendly.match, request(friendly.prompt, DRAW))).status).toBe(200);
      await resign(people.slice(1), live);
      await site.untilWaiting(2);
      await voidMatch(first);
    });
    for (const match of [first, second]) await untilApplied(match);
    expect((await resultOf(people[0], live)).rated).toBe('yes');
    await expectSameAsRebuild();
  });

  it('is applied after a crash, even to a match that was not rated yet', async () => {
    const people = await accounts(site.server, 3);
    await play(people);
    const before = await standingsOf(people);
    const match = await playedMatch(people);
    const nodes = [site.server, site.second];
    await site.holding(RATINGS_LOCK, async () => {
      await resign(people.slice(1), match);
      await voidMatch(match);
      await Promise.all(nodes.map((node) => node.kill()));
    });
    await Promise.all(nodes.map((node) => node.restart()));
    await untilApplied(match);
    expect(await standingsOf(people)).toEqual(before);
  });
}
