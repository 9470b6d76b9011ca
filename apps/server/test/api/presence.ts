import { waitFor } from '@crumbtrail/testkit/services';
import { account } from '../support/accounts';
import { openTable } from '../support/matches';
import { guest, guests } from '../support/visitor';

/** These need PostgreSQL, to make a minute pass. */
export function presenceTests(site) {
  let host, friend;
  beforeEach(async () => ([host, friend] = await guests(site.server, 2)));

  const passAMinute = ({ id }) =>
    site.postgres.query('update table_seats set taken_at = taken_at - 60000 where table_id = $1', [id]);

  it('hands the table on from a host who is ready but gone, and lets the heir start without them', async () => {
    const table = await openTable(host, { seats: 3 });
    await friend.ok('POST', `/tables/${table.id}/seats`);
    const socket = await friend.follow('table', { table: table.id });
    await passAMinute(table);

    const { players } = await socket.until('table', ({ hostSeat }) => hostSeat === 1);
    expect(players).toMatchObject([{ ready: true, away: true }, { away: false }, null]);
    const started = await friend.ok('POST', `/tables/${table.id}/start`, { fill: 'easy' });
    expect(started.players.map(({ bot }) => bot)).toEqual(['easy', null, 'easy']);
  });

  it('takes a rated table out of the lobby while its only player is gone', async () => {
    const ann = await account(site.server);
    const table = await ann.ok('POST', '/tables', { game: 'popcorn', seats: 2, rated: true, visibility: 'public' });
    const isListed = async () => (await friend.ok('GET', '/lobby/tables')).items.some(({ id }) => id === table.id);
    expect(await isListed()).toBe(true);
    await passAMinute(table);
    await waitFor('it to go', async () => !(await isListed()));
    await ann.connect();
    await waitFor('it to come back', isListed);
  });

  it('leaves the role with a host who is there but not ready, and sees that an absent player is back', async () => {
    const table = await openTable(host, { seats: 4 });
    const absent = await guest(site.server);
    await host.ok('PATCH', `/tables/${table.id}`, { game: 'happy-hour' });
    for (const person of [friend, absent]) await person.ok('POST', `/tables/${table.id}/seats`);
    await host.follow('chat', { table: table.id });
    const socket = await friend.follow('table', { table: table.id });
    await passAMinute(table);

    expect(await socket.until('table', ({ players }) => players[2].away)).toMatchObject({
      hostSeat: 0,
      players: [{ ready: false, away: false }, { away: false }, {}, null],
    });
    await absent.ok('GET', `/tables/${table.id}`);
    await socket.until('table', ({ players }) => !players[2].away);
  });
}
