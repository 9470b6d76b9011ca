import { seatingFor } from '@crumbtrail/record';
import { waitFor } from '@crumbtrail/testkit/services';
import { QueueStore } from '../../../src/features/ranked/queue.store';
import { account } from '../../support/accounts';
import { expectProblem } from '../../support/visitor';
import {
  accounts,
  concededMatch,
  enqueue,
  queueOf,
  rankedMatch,
  ratedTable,
  resign,
  resultOf,
  openTableAs,
  tableFoundFor,
} from '../support';

export function queueRaceTests(site) {
  it('seats nobody twice, whichever node they ask', async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 12);
    await Promise.all(people.flatMap((person) => nodes.map((node) => enqueue([person.at(node)]))));
    const tables = await Promise.all(people.map(tableFoundFor));
    expect(new Set(tables).size).toBe(3);
    const seats = await postgres.query('select from table_seats where user_id = any($1)', [people.map(({ id }) => id)]);
    expect(seats).toHaveLength(12);

    await Promise.all(
      people.map((person, index) => person.at(nodes[index % 2]).ok('POST', `/tables/${tables[index]}/seats`)),
    );
    expect(await postgres.query('select from matches where table_id = any($1)', [tables])).toHaveLength(3);
    expect(await postgres.query('select from queue_entries')).toEqual([]);
  });

  it('lets an account into one of two queues that it asks for at once', async () => {
    const ann = await account(site.nodes[0]);
    for (let round = 0; round < 5; round++) {
      const games = ['popcorn', 'happy-hour'];
      const answers = await Promise.all(
        games.map((game, node) => ann.at(site.nodes[node]).call('POST', '/queue', { game })),
      );
      const { game } = await queueOf(ann);
      expect(answers.map(({ status }) => status)).toEqual(games.map((asked) => (asked === game ? 202 : 409)));
      await ann.ok('DELETE', '/queue');
    }
  });

  it('does not queue someone whose match starts while they ask', async () => {
    const { nodes, postgres, database, untilWaiting } = site;
    const people = await accounts(nodes[0], 4);
    await enqueue(people);
    await tableFoundFor(people[0]);
    // The deal deletes the queue's rows, and this trigger then holds it back from committing.
    await postgres.query(`
      create function stall() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock(1); return null; end $$;
      create trigger stall after delete on queue_entries for each row execute function stall()`);
    const racing = await database.source.transaction(async (manager) => {
      await manager.query('select pg_advisory_xact_lock(1)');
      const dealing = openTableAs(people);
      await untilWaiting(1);
      const entry = { userId: people[0].id, ratings: { popcorn: 1500 }, joinedAt: Date.now() };
      const joining = new QueueStore(database).join(entry);
      expect(await joining).toBe(false);
      return [dealing];
    });
    await Promise.all(racing);
    await postgres.query('drop function stall cascade');
    expect(await postgres.query('select from queue_entries')).toEqual([]);
  });

  it('deals an account into one of two rated tables that fill at once', async () => {
    const { nodes } = site;
    for (let round = 0; round < 5; round++) {
      const [ann, ...rivals] = await accounts(nodes[0], 3);
      const tables = [await ratedTable([ann], { seats: 2 }), await ratedTable([ann], { seats: 2 })];
      const filled = await Promise.all(
        rivals.map((rival, index) => rival.at(nodes[index]).ok('POST', `/tables/${tables[index].id}/seats`)),
      );
      expect(filled.filter(({ matchId }) => matchId)).toHaveLength(1);
    }
  });

  it('never matches a blocked pair, and seats the others', async () => {
    const { nodes, postgres } = site;
    const [blocker, blocked, ...others] = await accounts(nodes[0], 5);
    await blocker.ok('PUT', `/me/blocks/${blocked.name}`);
    await enqueue([blocked, blocker.at(nodes[1]), ...others]);
    await postgres.query('update queue_entries set joined_at = joined_at - 3600000');
    const match = await openTableAs([blocked, ...others]);
    expect((await blocked.ok('GET', `/matches/${match}`)).players).toHaveLength(4);
    expect(await queueOf(blocker)).toMatchObject({ game: 'popcorn', tableId: null });
    await blocker.ok('DELETE', '/queue');
  });

  it('drops who has been gone for five minutes, and deals nobody a rated match who has closed the page', async () => {
    const { nodes, postgres } = site;
    const [gone, online, polling, rival] = await accounts(nodes[0], 4);
    const giveUps = async () => Number((await postgres.query('select sum(count) from queue_give_ups'))[0].sum);
    const before = await giveUps();
    await online.at(nodes[1]).follow('lobby');
    await enqueue([gone, online], 'happy-hour');
    await enqueue([polling]);
    const tables = [await ratedTable([gone], { seats: 2 }), await ratedTable([online], { seats: 2 })];
    await postgres.query('update table_seats set taken_at = 1 where table_id = any($1)', [tables.map(({ id }) => id)]);
    // Four minutes for those who are there, or one node might drop them before the other had seen them.
    const earlier = Date.now() - 240_000;
    await postgres.query('update queue_entries set seen_at = case user_id when $1 then 1 else $2::bigint end', [
      gone.id,
      earlier,
    ]);
    await waitFor('both nodes to see their people', async () => {
      await queueOf(polling);
      const stale =
        'select from queue_entries where seen_at <= $1 union all select from table_seats where taken_at = 1';
      return (await postgres.query(stale, [earlier])).length === 1;
    });
    expect((await Promise.all([gone, online, polling].map(queueOf))).map(({ game }) => game)).toEqual([
      null,
      'happy-hour',
      'popcorn',
    ]);
    expect(await giveUps()).toBe(before + 1);

    const filled = [];
    for (const { id } of tables) filled.push(await rival.ok('POST', `/tables/${id}/seats`));
    expect(filled).toMatchObject([{ matchId: null, players: [{ ready: false }, {}] }, { matchId: expect.any(String) }]);
    await polling.ok('DELETE', '/queue');
  });

  it('lets everyone decline at once', async () => {
    const people = await accounts(site.nodes[0], 4);
    await enqueue(people);
    const tableId = await tableFoundFor(people[0]);
    await Promise.all(people.map((person, index) => person.at(site.nodes[index % 2]).ok('DELETE', '/queue')));
    expect(await site.postgres.query('select from queue_entries')).toEqual([]);
    expectProblem(await people[0].call('GET', `/tables/${tableId}`), 404, 'not-found');
  });

  it('drops who fails the ready check, and later settles for those who passed it', async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 4);
    const [ready, asleep] = [people.slice(0, 2), people.slice(2)];
    await enqueue(people);
    const tableId = await tableFoundFor(people[0]);
    await postgres.query('update queue_entries set joined_at = joined_at - 20000');
    const places = await Promise.all(
      ready.map(async (person) => ({ game: 'popcorn', since: (await queueOf(person)).since })),
    );
    for (const person of ready) await person.ok('POST', `/tables/${tableId}/seats`);
    await postgres.query('update tables set ready_by = ready_by - 20001 where id = $1', [tableId]);

    await waitFor('the check to end', async () => (await queueOf(asleep[0])).game === null);
    expect(await queueOf(asleep[1])).toMatchObject({ game: null, tableId: null, missedTableId: tableId });
    expectProblem(await asleep[1].at(nodes[1]).call('POST', '/queue', { game: 'popcorn' }), 403, 'cooling-off');
    expect(await Promise.all(ready.map(queueOf))).toMatchObject(places);
    const match = await openTableAs(ready);
    expect((await ready[0].ok('GET', `/matches/${match}`)).players).toHaveLength(2);
  });

  it('makes a decliner wait, longer each time, and then matches the others without any newcomer', async () => {
    const { nodes, postgres } = site;
    const [spoiler, accomplice, ...others] = await accounts(nodes[0], 5);
    const join = (person) => person.at(nodes[1]).call('POST', '/queue', { game: 'popcorn' });
    await enqueue(others);
    for (const waitMs of [30_000, 120_000]) {
      expect((await join(spoiler)).status).toBe(202);
      await tableFoundFor(spoiler);
      if (waitMs > 30_000) await join(accomplice);
      await spoiler.ok('DELETE', '/queue');

      const { declinedMatches } = await spoiler.ok('GET', '/me/data');
      expect((await join(spoiler)).body).toMatchObject({
        code: 'cooling-off',
        until: declinedMatches.at(-1).at + waitMs,
      });
      await postgres.query('update queue_declines set at = at - $1', [waitMs]);
    }
    const match = await openTableAs(others);
    expect((await others[0].ok('GET', `/matches/${match}`)).players).toHaveLength(3);
    await accomplice.ok('DELETE', '/queue');
  });

  it('shuffles the seats by the committed seed and the nonces', async () => {
    const { nodes, postgres } = site;
    for (let isShuffled = false; !isShuffled;) {
      const people = await accounts(nodes[0], 4);
      const match = await rankedMatch(people);
      const [{ table_id: tableId, ...luck }] = await postgres.query(
        'select table_id, seed, nonces from matches where id = $1',
        [match],
      );
      const namesAt = async (path) => (await people[0].ok('GET', path)).players.map(({ name }) => name);
      const [atTable, inMatch] = await Promise.all([`/tables/${tableId}`, `/matches/${match}`].map(namesAt));
      expect(inMatch).toEqual(seatingFor(luck).map((seat) => atTable[seat]));
      isShuffled = String(inMatch) !== String(atTable);
    }
  });

  it('makes someone wait who leaves twice, though the second match is still running', async () => {
    const { nodes, postgres } = site;
    const people = await accounts(nodes[0], 4);
    const leaver = people[1].at(nodes[1]);
    const join = () => leaver.call('POST', '/queue', { game: 'popcorn' });
    await concededMatch(people);
    expect((await join()).status).toBe(202);
    const match = await rankedMatch(people);
    await resign([leaver], match);
    const { at } = (await leaver.events(match)).find(({ type }) => type === 'SeatLeft');
    const refusal = await join();
    expectProblem(refusal, 403, 'cooling-off');
    expect(refusal.body.until).toBe(at + 5 * 60_000);
    expect((await leaver.call('POST', '/tables', { game: 'popcorn', seats: 2, rated: true })).body).toEqual(
      refusal.body,
    );

    await resign(people.slice(2), match);
    await resultOf(leaver, match);
    expect((await join()).body).toEqual(refusal.body);
    await postgres.query('update match_seats set left_ranked_at = left_ranked_at - 5 * 60000');
    expect((await join()).status).toBe(202);
    await leaver.ok('DELETE', '/queue');
  });
}
