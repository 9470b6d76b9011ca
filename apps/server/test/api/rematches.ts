import { waitFor } from '@crumbtrail/testkit/services';
import { playToTheEnd } from '../support/autoplay';
import { abandon, openTable, startMatch } from '../support/matches';
import { expectProblem, guest, guests } from '../support/visitor';

const seating = ({ players }) =>
  players.map((player) => player && (player.bot ?? `${player.name}${player.ready ? '' : '?'}`));

export function rematchTests(site) {
  let host, friend, late;
  beforeAll(async () => {
    [host, friend, late] = await Promise.all(['Host', 'Friend', 'Late'].map((name) => guest(site.server, name)));
  });
  const post = (person, { id }, route, body) => person.call('POST', `/tables/${id}/${route}`, body);
  const after = async (...request) => (await post(...request)).body;
  const configure = (person, { id }, body) => person.call('PATCH', `/tables/${id}`, body);
  const read = ({ id }) => host.ok('GET', `/tables/${id}`);

  it('lets only the host change a table, dropping bots but never people', async () => {
    const table = await openTable(host, { seats: 6, bots: ['easy', 'hard'] });
    await post(friend, table, 'seats');
    await post(late, table, 'seats');
    expectProblem(await configure(friend, table, { seats: 5 }), 403, 'not-host');
    expectProblem(await configure(host, table, { seats: 2 }), 409, 'full');
    const { body: paced } = await configure(host, table, { clock: { moveMs: 86_400_000 } });
    expect(paced).toMatchObject({ clock: { ...table.clock, moveMs: 86_400_000 }, matchId: null });

    expect(seating((await configure(host, table, { seats: 4 })).body)).toEqual(['Host', 'Friend?', 'Late?', 'easy']);
    await post(friend, table, 'seats');
    const full = await after(late, table, 'seats');
    expect(seating(full)).toEqual(['Host', 'Friend', 'Late', 'easy']);
    expect((await host.ok('GET', `/matches/${full.matchId}`)).clock).toEqual(paced.clock);
    expectProblem(await configure(host, table, { seats: 5 }), 409, 'started');
  });

  it.each([
    [{ windowMs: null }, { sealed: true }],
    [{ windowMs: 1000, sealed: true }, { windowMs: null }],
  ])('keeps the clock %j from becoming a sealed window with no end by %j', async (clock, change) => {
    const table = await openTable(host, { clock });
    expectProblem(await configure(host, table, { clock: change }), 400, 'malformed');
    expect(await read(table)).toEqual(table);
  });

  it('starts with whoever has come, if they are enough', async () => {
    const table = await openTable(host, { seats: 6 });
    expectProblem(await post(host, table, 'start'), 409, 'too-few');
    await post(friend, table, 'seats');
    expectProblem(await post(friend, table, 'start'), 403, 'not-host');
    const started = await after(host, table, 'start');
    expect(seating(started)).toEqual(['Host', 'Friend']);
    expect((await friend.view(started.matchId)).summary.hands).toHaveLength(2);
    expectProblem(await post(host, table, 'start'), 409, 'started');
  });

  it('puts bots in the free and unready seats, and starts', async () => {
    const table = await openTable(host, { seats: 3 });
    await post(friend, table, 'seats');
    await configure(host, table, { game: 'happy-hour', seats: 4 });
    const started = await after(host, table, 'start', { fill: 'easy' });
    expect([seating(started), started.matchId]).toEqual([['Host', 'easy', 'easy', 'easy'], expect.any(String)]);
  });

  it('hands a table on when its host goes, and to the next comer once it is empty', async () => {
    const table = await openTable(host, { seats: 3 });
    await post(friend, table, 'seats');
    expect((await host.ok('DELETE', `/tables/${table.id}/seats/0`)).hostSeat).toBe(1);
    expectProblem(await configure(host, table, { seats: 4 }), 403, 'not-host');
    expect((await friend.ok('DELETE', `/tables/${table.id}/seats/1`)).hostSeat).toBeNull();
    expect(await after(late, table, 'seats')).toMatchObject({ seat: 0, hostSeat: 0 });
  });

  it('plays again at the same link with a fresh seed once everyone agrees, and keeps the tally', async () => {
    const table = await startMatch([host, friend], { bots: ['normal'] });
    const winners = [];
    const play = async (match) => {
      await playToTheEnd([host, friend], match);
      winners.push(...(await host.view(match)).summary.winners);
    };
    expectProblem(await post(host, table, 'reopen'), 409, 'not-over');
    await play(table.matchId);
    expectProblem(await post(late, table, 'reopen'), 403, 'not-seated');

    const answers = await Promise.all([host, friend, host].map((person) => after(person, table, 'reopen')));
    const open = await read(table);
    expect(answers.map(({ commitment }) => commitment)).toEqual(Array(3).fill(open.commitment));
    expect(open.commitment).not.toBe(table.commitment);
    expect(open).toMatchObject({ matchId: null, lastMatchId: table.matchId, clock: table.clock, hostSeat: 0 });
    expect(seating(open)).toEqual(['Host?', 'Friend?', 'normal']);
    expect((await after(friend, table, 'seats')).matchId).toBeNull();
    const second = await after(host, table, 'seats');
    expect(second.commitment).toBe(open.commitment);
    await play(second.matchId);

    const { tally } = await (
      await host.follow('table', { table: table.id })
    ).until('table', (shown) => shown.tally[0]?.matches === 2);
    const wins = (seat) => winners.filter((winner) => winner === seat).length;
    expect(Object.fromEntries(tally.map(({ person, ...score }) => [person.name, score]))).toEqual({
      Host: { matches: 2, wins: wins(0) },
      Friend: { matches: 2, wins: wins(1) },
    });
    expect(tally[0].wins).toBeGreaterThanOrEqual(tally[1].wins);
  });

  it('reopens without those who walked out, the host too', async () => {
    const table = await startMatch([host, friend]);
    await abandon([host, friend], table.matchId);
    const open = await after(friend, table, 'reopen');
    expect([seating(open), open.hostSeat]).toEqual([[null, 'Friend?'], 1]);
  });

  it('switches game, makes room for its minimum, and deals in only those who agree', async () => {
    const table = await openTable(host, { seats: 3 });
    await post(friend, table, 'seats');
    expectProblem(await configure(host, table, { game: 'happy-hour', seats: 2 }), 400, 'malformed');
    expect(seating((await configure(host, table, { game: 'happy-hour', seats: 5 })).body)).toEqual([
      'Host?',
      'Friend?',
      null,
      null,
      null,
    ]);
    await post(host, table, 'bots', { levels: ['easy', 'easy'] });
    const started = await after(host, table, 'start');
    expect(seating(started)).toEqual(['Host', 'easy', 'easy']);
    expect((await host.events(started.matchId))[0]).toMatchObject({ game: 'happy-hour', seats: 3 });
    expect((await configure(host, await openTable(host), { game: 'happy-hour' })).body.players).toHaveLength(3);
  });

  it('seats latecomers at the next match: in a bot’s place, then in new seats, as far as the game allows', async () => {
    const table = await startMatch([host], { bots: ['easy'] });
    const crowd = await guests(site.server, 6);
    for (const person of [late, late, ...crowd]) {
      await post(person, table, 'latecomers');
      const now = Date.now();
      await waitFor('the next millisecond', () => Date.now() > now);
    }
    expect((await read(table)).latecomers.map(({ id }) => id)).toEqual([late, ...crowd].map(({ id }) => id));
    await late.ok('DELETE', `/tables/${table.id}/latecomers`);
    await abandon([host], table.matchId);

    const open = await after(host, table, 'reopen');
    expect(seating(open)).toEqual(['Host?', 'Guest0?', 'Guest1?', 'Guest2?', 'Guest3?', 'Guest4?']);
    expect(open.latecomers).toMatchObject([{ name: 'Guest5' }]);
    await crowd[0].ok('DELETE', '/me');
    expect(seating(await read(table))[1]).toBe('Guest5?');
  });
}
