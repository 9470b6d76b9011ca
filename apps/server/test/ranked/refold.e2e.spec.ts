import { range } from '@crumbtrail/engine';
import { openDatabase } from '@crumbtrail/postgres';
import { Ledger } from '@crumbtrail/ratings';
import { cleanUp, startPostgres } from '@crumbtrail/testkit/services';
import { rebuildRatings } from '../../src/features/ranked/ratings-rebuild';
import { RatingsRebuildStore } from '../../src/features/ranked/ratings-rebuild.store';

const GAME = 'game';
const PEOPLE = 7;

const results = range(500).map((index) => ({
  id: `m${index}`,
  game: GAME,
  endedAt: index,
  hadWinner: true,
  outcome: { winners: [0], places: [1, 2, 2] },
  seats: [0, 1, 3].map((step) => ({ userId: `u${(index * 2 + step) % PEOPLE}`, departure: null, statistics: {} })),
}));

const SETTING = `
  insert into users (id, name, created_at) select 'u' || n, 'u' || n, 0 from generate_series(0, ${PEOPLE - 1}) n;
  insert into card_sets values ('set', '${GAME}', '[]');
  insert into tables (id, game, seat_count, card_set, clock, untimed_when_alone, visibility, key, ranked, seed, commitment, touched_at)
  values ('table', '${GAME}', 3, 'set', '{}', false, 'public', '', true, '', '', 0)`;

const MATCHES = `
  insert into matches (id, table_id, game, rules_version, card_set, seed, commitment, nonces, clock, ranked, visibility,
    started_at, rated, result_number, finish)
  select finish->>'id', 'table', '${GAME}', 1, 'set', '', '', '[]', '{}', true, 'public', 0, 'yes', number, finish
  from json_array_elements($1) with ordinality result (finish, number)`;

const SEATS = `
  insert into match_seats (match_id, seat, game, listed, started_at) select id, seat, game, true, 0 from matches, generate_series(0, 2) seat`;

describe('a void with a long history after it', () => {
  let database, store;
  const query = (sql, ...values) => database.source.query(sql, values);
  const setVoid = (id, isVoid) => query('update matches set voided = $2 where id = $1', id, isVoid);
  const refold = (through = store) => rebuildRatings({ store: through }, GAME, 'summaries');

  /** Runs `meddle` between the first piece of history that is written and the second. */
  function meddled(meddle) {
    let pieces = 0;
    const rewriteHistory = async (...args) => (pieces++ === 1 && (await meddle()), store.rewriteHistory(...args));
    return Object.assign(Object.create(store), { rewriteHistory });
  }

  async function expectAsIfNeverPlayed(...voids) {
    const ledger = new Ledger();
    const history = results.flatMap((match) =>
      voids.includes(match.id) ? [null, null, null] : ledger.enter(match).map(({ change }) => change.after),
    );
    const seats = await query(
      'select rating_after from match_seats join matches on id = match_id order by matches.result_number, seat',
    );
    expect(seats.map((seat) => seat.rating_after)).toEqual(history);
    const ratings = await query('select user_id, mu from ratings');
    expect(new Map(ratings.map(({ user_id, mu }) => [user_id, mu]))).toEqual(
      new Map([...ledger.standings].map(([id, { mu }]) => [id, mu])),
    );
    expect(await store.outOfDate()).toEqual([]);
  }

  beforeAll(async () => {
    database = await openDatabase({ url: (await startPostgres()).url });
    store = new RatingsRebuildStore(database);
    await database.source.query(SETTING);
    await query(MATCHES, JSON.stringify(results));
    await query(SEATS);
  });
  beforeEach(async () => {
    // A rebuild starts at the first change, so this void has the whole history rated.
    await query("update matches set voided = (id = 'm0')");
    await refold();
  });
  afterAll(async () => {
    await database?.close();
    await cleanUp();
  });

  it('is written in pieces, and comes to the same', async () => {
    await setVoid('m1', true);
    await refold();
    await expectAsIfNeverPlayed('m0', 'm1');
  });

  it('is finished after a crash, even if the void was reversed meanwhile', async () => {
    await setVoid('m5', true);
    await expect(refold(meddled(() => Promise.reject(new Error('crash'))))).rejects.toThrow('crash');
    expect(await store.outOfDate()).toMatchObject([{ game: GAME }]);
    await setVoid('m5', false);
    await refold();
    await expectAsIfNeverPlayed('m0');
  });

  it('starts again when another void comes while it writes', async () => {
    await setVoid('m100', true);
    await refold(meddled(() => setVoid('m20', true)));
    await expectAsIfNeverPlayed('m0', 'm20', 'm100');
  });
});
