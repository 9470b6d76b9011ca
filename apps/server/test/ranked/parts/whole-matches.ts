import { findNewestRules } from '@crumbtrail/catalog';
import { playToTheEnd } from '../../support/autoplay';
import { accounts, rankedMatch, ratingsOf, resultOf } from '../support';

export function wholeMatchTests(site) {
  it.each([
    ['popcorn', 'happy-hour'],
    ['happy-hour', 'popcorn'],
  ])('of %s move its ratings, and not those of %s', async (game, otherGame) => {
    const people = await accounts(site.server, 4);
    const [ann] = people;
    let match, summary;
    // Random play can kill everybody, which rightly moves no rating.
    do {
      match = await rankedMatch(people, { game });
      await playToTheEnd(people, match);
      await resultOf(ann, match);
      ({ summary } = await ann.view(match));
    } while (summary.winners.length % 4 === 0);

    const { rated, seats } = await resultOf(ann, match);
    expect([rated, seats.map(({ place }) => place)]).toEqual(['yes', summary.places]);
    expect(seats.map(({ change }) => change.before)).toEqual([1500, 1500, 1500, 1500]);
    for (const seat of summary.winners) expect(seats[seat].change.after).toBeGreaterThan(1500);
    const ratings = await ratingsOf(people, game);
    for (const [index, person] of people.entries()) {
      const { change } = seats[(await person.view(match)).seat];
      expect(ratings[index]).toMatchObject({ rating: change.after });
    }

    const history = (await ann.ok('GET', `/players/${ann.name}/matches`)).items;
    const own = seats[(await ann.view(match)).seat];
    expect(history[0]).toMatchObject({ ...own, matchId: match, game, ranked: true, seats: 4 });
    const statistics = {};
    for (const { matchId, seat } of history)
      for (const [key, count] of Object.entries(findNewestRules(game).statistics(await ann.events(matchId), seat)))
        statistics[key] = (statistics[key] ?? 0) + count;
    expect(ratings[0]).toMatchObject({ matches: history.length, statistics });
    const graph = await ann.ok('GET', `/players/${ann.name}/ratings/${game}`);
    expect(graph.items[0]).toMatchObject({ matchId: match, ...own.change });
    expect(await ratingsOf([ann], otherGame)).toMatchObject([{ rating: 1500, matches: 0, provisional: true }]);
  });
}
