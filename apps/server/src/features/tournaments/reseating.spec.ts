import { findNewestRules } from '@crumbtrail/catalog';
import { range, seededChance } from '@crumbtrail/engine';
import { RANKED_CLOCK } from '@crumbtrail/match';
import { pairRound } from '@crumbtrail/tournaments';
import { peopleAt, sit } from '../tables/seating';
import { canStart, tournamentTable } from '../tables/table-setup';
import { reseated } from './reseating';

it.each(['popcorn', 'happy-hour'])('seats all who checked in to %s, with bots only as a last resort', (id) => {
  const [game, chance] = [findNewestRules(id), seededChance(1)];
  const pair = (players) => pairRound({ players, seats: game.seats, earlier: [], apart: [] }, chance);
  let [moved, withBots] = [0, 0];
  for (const count of range(300).map((run) => 3 + (run % 15))) {
    const present = range(count)
      .map(String)
      .filter(() => chance.pick([0, 1]));
    const before = pair(range(count).map(String)).map((group) =>
      group
        .filter((userId) => present.includes(userId))
        .reduce(
          (table, userId) => sit(table, userId, { nonce: `of-${userId}` }),
          tournamentTable(game, group, RANKED_CLOCK, { rated: true, tournamentId: 'night' }),
        ),
    );
    const after = reseated(before, game.seats.min, pair);

    expect(after.flatMap(peopleAt).sort()).toEqual(present.toSorted());
    for (const table of after) {
      const original = before.find((other) => other.id === table.id);
      const hasBots = table.seats.some(({ bot }) => bot);
      expect([canStart(table), table.seats.length <= game.seats.max, table.seed]).toEqual([true, true, original.seed]);
      expect([hasBots, table.rated]).toEqual([present.length < game.seats.min, !hasBots]);
      expect(table.members.map(({ userId }) => userId)).toEqual(expect.arrayContaining(peopleAt(table)));
      expect(table.seats.flatMap(({ nonce }) => nonce ?? [])).toEqual(peopleAt(table).map((userId) => `of-${userId}`));
      moved += peopleAt(table).filter((userId) => !peopleAt(original).includes(userId)).length;
      withBots += Number(hasBots);
    }
  }
  expect(Math.min(moved, withBots)).toBeGreaterThan(5);
});
