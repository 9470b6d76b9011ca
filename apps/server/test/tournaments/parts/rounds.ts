import { keepApart, reverse } from '../../moderation/support';
import { waitFor } from '@crumbtrail/testkit/services';
import { rankedMatch, resultOf } from '../../ranked/support';
import { account } from '../../support/accounts';
import { playToTheEnd } from '../../support/autoplay';
import { abandon } from '../../support/matches';
import { expectProblem } from '../../support/visitor';
import { namesOf, openNight, rowOf, seatedIn, sizesOf } from '../support';

/** Long enough for a busy machine to check a few people in. */
const SHORT = { checkInMs: 4000 };

// They mostly wait for a check-in to end, so they wait together.
export function roundTests(site) {
  it.concurrent('starts by itself, rings its players, and deals each table once all have checked in', async () => {
    const night = await openNight(site.server, 7, { inMs: 5000 });
    const [ada] = night.people;
    const socket = await ada.follow('me');
    const { checkIns } = await socket.until('me', (presence) => presence.checkIns.length > 0);
    const round = await night.read();
    const table = round.tables.find(({ players }) => players.includes(ada.name));
    expect([round.status, round.round, sizesOf(round)]).toEqual(['running', 1, [4, 3]]);
    expect(checkIns).toMatchObject([{ tableId: table.id, round: 1, until: round.until, isReady: false }]);

    expect(await night.checkIn(table, [ada, ada])).toBeNull();
    expect((await night.read()).tables[table.number - 1].missing).toEqual(
      table.players.filter((name) => name !== ada.name),
    );
    const id = await night.checkIn(table);
    const presence = await socket.until('me', ({ matches }) => matches.length > 0);
    expect(presence).toMatchObject({ checkIns: [], matches: [{ id, tournamentId: night.id, ranked: false }] });
  });

  it.concurrent(
    'deals one match to those who check in together, and refuses only the stranger among them',
    async () => {
      const night = await openNight(site.server, 4, { rated: true });
      const [{ id }] = (await night.start()).tables;
      const callers = night.people.toSpliced(2, 0, night.organiser);
      const answers = await Promise.all(callers.map((person) => person.call('POST', `/tables/${id}/seats`)));
      expectProblem(answers.splice(2, 1)[0], 409, 'full');
      expect(answers.map(({ body }) => body.players[body.seat])).toMatchObject(
        night.people.map(({ name }) => ({ name, ready: true })),
      );
      expect(new Set(answers.flatMap(({ body }) => body.matchId ?? [])).size).toBe(1);
    },
  );

  it.concurrent('lets nobody change its tables, or pause', async () => {
    const night = await openNight(site.server, 2);
    const [ada] = night.people;
    const [table] = (await night.start()).tables;
    const path = `/tables/${table.id}`;
    for (const person of [ada, night.organiser]) {
      expectProblem(await person.call('PATCH', path, { seats: 3 }), 403, 'not-host');
      expectProblem(await person.call('POST', `${path}/start`), 403, 'not-host');
      expectProblem(await person.call('POST', `${path}/bots`, { levels: ['easy'] }), 403, 'not-host');
      expectProblem(await person.call('DELETE', `${path}/seats/0`), 403, 'not-host');
      expectProblem(await person.call('POST', `${path}/latecomers`), 409, 'full');
    }
    expectProblem(await night.organiser.call('POST', `${path}/seats`), 409, 'full');
    const match = await night.checkIn(table);
    expect((await ada.call('POST', `/matches/${match}/pause`)).body).toMatchObject({
      code: 'illegal',
      rule: 'tournament',
    });
    await abandon(night.people, match);
    expectProblem(await ada.call('POST', `${path}/reopen`), 403, 'not-host');
    expect(await ada.ok('GET', path)).toMatchObject({
      hostSeat: null,
      tournament: { id: night.id, round: 1, number: 1 },
    });
  });

  it.concurrent('places a leaver last even when it is not rated, and lists the replay', async () => {
    const night = await openNight(site.server, 2);
    const [stayer, leaver] = night.people;
    const match = await night.checkIn((await night.start()).tables[0]);
    await abandon([leaver], match);
    await playToTheEnd([stayer], match);
    const ended = await night.until(({ status }) => status === 'finished');
    expect(ended).toMatchObject({ endedBy: 'last-round', stage: null, tables: [{ isOver: true }] });
    expect(ended.standings).toMatchObject([
      { name: stayer.name, rank: 1, points: 100, wins: 1, matches: 1 },
      { name: leaver.name, rank: 2, points: 0, wins: 0, matches: 1, score: 0 },
    ]);
    const { items } = await stayer.ok('GET', `${night.path}/matches`);
    const { seat } = await stayer.ok('GET', `/matches/${match}`);
    expect(items).toMatchObject([{ id: match, round: 1, table: 1, voided: false }]);
    expect(items[0].seats[seat]).toMatchObject({ player: { name: stayer.name }, points: 100 });
    expect((await resultOf(stayer, match)).seats[seat].place).toBe(1);
    expectProblem(await stayer.call('POST', `${night.path}/entries`), 409, 'ended');
  });

  it.concurrent('keeps apart those whom a block or a moderator parts, and seats the winners together', async () => {
    const night = await openNight(site.server, 16, { rounds: 2, rated: true });
    const [ada, ...others] = night.people;
    const [parted, blocked] = [others.slice(0, 6), others.slice(-6)];
    const measures = await Promise.all(parted.map((other) => keepApart(site.moderator, other, ada)));
    for (const { name } of blocked) await ada.ok('PUT', `/me/blocks/${name}`);
    const first = await night.start();
    const rivals = first.tables.find(({ players }) => players.includes(ada.name)).players;
    expect(namesOf([...parted, ...blocked]).filter((name) => rivals.includes(name))).toEqual([]);

    for (const { name } of blocked) await ada.ok('DELETE', `/me/blocks/${name}`);
    for (const { body } of measures) await reverse(site.admin, body);
    await night.concede(first);
    const { tables, standings } = await night.untilCheckIn(2);
    expect(tables[0].players.toSorted()).toEqual(namesOf(standings.filter(({ points }) => points === 100)));
    const tableBefore = (name) => first.tables.findIndex(({ players }) => players.includes(name));
    expect(tables.map(({ players }) => new Set(players.map(tableBefore)).size)).toEqual([4, 4, 4, 4]);
  });

  it.concurrent('plays without an absentee, calls them again, and withdraws them after a second miss', async () => {
    const night = await openNight(site.server, 3, { ...SHORT, rounds: 3, rated: true });
    const [ada, bo, absentee] = night.people;
    await night.start();
    for (const round of [1, 2]) {
      const [table] = (await night.untilCheckIn(round)).tables;
      expect(table.players).toContain(absentee.name);
      await night.checkIn(table, [ada, bo]);
      const dealt = await night.until(({ tables }) => tables[0].matchId);
      expect(seatedIn(dealt)).toEqual(namesOf([ada, bo]));
      expectProblem(await absentee.call('POST', `/tables/${table.id}/seats`), 409, 'full');
      await night.concede(dealt);
    }
    const third = await night.untilCheckIn(3);
    expect(seatedIn(third)).toEqual(namesOf([ada, bo]));
    expect(rowOf(third, absentee)).toMatchObject({ points: 0, matches: 0, entry: 'withdrawn' });
  });

  it.concurrent('seats the rest of two short tables together', async () => {
    const night = await openNight(site.server, 8, { ...SHORT, game: 'happy-hour' });
    const { tables } = await night.start();
    const present = tables.map((table) => night.at(table).slice(0, 2));
    for (const [index, table] of tables.entries()) await night.checkIn(table, present[index]);
    const round = await night.until(({ stage }) => stage === 'playing');
    expect(round.tables).toMatchObject([{ id: tables[0].id, bots: 0, matchId: expect.any(String) }]);
    expect(seatedIn(round)).toEqual(namesOf(present.flat()));
    expect((await present[1][0].ok('GET', '/me/presence')).matches).toMatchObject([{ tableId: tables[0].id }]);
    expectProblem(await night.spectator.call('GET', `/tables/${tables[1].id}`), 404, 'not-found');
  });

  it.concurrent('gives bots, and no rating, to a player whom no table can take', async () => {
    const night = await openNight(site.server, 6, { game: 'happy-hour', rated: true });
    const [full, short] = (await night.start()).tables;
    await night.checkIn(full);
    const [alone, ...gone] = night.at(short);
    await night.checkIn(short, [alone]);
    for (const person of gone) await person.ok('DELETE', `${night.path}/entries`);
    const { tables } = await night.until(({ stage }) => stage === 'playing');
    expect(tables[1]).toMatchObject({ players: [alone.name], bots: 2 });
    const matches = await Promise.all(tables.map(({ matchId }) => alone.ok('GET', `/matches/${matchId}`)));
    expect(matches.map(({ ranked }) => ranked)).toEqual([true, false]);
  });

  it.concurrent('deals at once when the only one missing withdraws', async () => {
    const night = await openNight(site.server, 3);
    const [ada, bo, quitter] = night.people;
    const [table] = (await night.start()).tables;
    await night.checkIn(table, [ada, bo]);
    await quitter.ok('DELETE', `${night.path}/entries`);
    expect((await night.read()).tables).toMatchObject([{ matchId: expect.any(String), missing: [] }]);
    expect((await quitter.ok('GET', '/me/presence')).checkIns).toEqual([]);
  });

  it.concurrent('drops a player who has gone into another ranked match since checking in', async () => {
    const night = await openNight(site.server, 3, { ...SHORT, rated: true });
    const [busy, ...others] = night.people;
    const rival = await account(site.server);
    const [table] = (await night.start()).tables;
    await night.checkIn(table, [busy]);
    await night.checkIn(table, others.slice(1));
    await rankedMatch([busy, rival]);
    expect(await night.checkIn(table, others)).toBeNull();
    expectProblem(await busy.call('POST', `/tables/${table.id}/seats`), 409, 'busy');
    expect(seatedIn(await night.until(({ stage }) => stage === 'playing'))).toEqual(namesOf(others));
  });

  it.concurrent('is cancelled if too few enter', async () => {
    const night = await openNight(site.server, 2, { game: 'happy-hour', inMs: 5000 });
    expect(await night.until(({ status }) => status !== 'open')).toMatchObject({
      status: 'cancelled',
      endedBy: 'too-few',
      round: 0,
    });
  });

  it.concurrent('is cancelled if too few check in', async () => {
    const night = await openNight(site.server, 4, SHORT);
    const [ada] = night.people;
    await night.checkIn((await night.start()).tables[0], [ada]);
    const ended = await night.until(({ status }) => status !== 'running');
    expect(ended).toMatchObject({ status: 'cancelled', endedBy: 'too-few', round: 0, tables: [] });
    await waitFor('the call to end', async () => (await ada.ok('GET', '/me/presence')).checkIns.length === 0);
  });

  it.concurrent('finishes early, with its standings, if too few stay', async () => {
    const night = await openNight(site.server, 2, { rounds: 3, rated: true });
    const [winner, loser] = night.people;
    await night.concede(await night.start());
    await night.untilCheckIn(2);
    await loser.ok('DELETE', `${night.path}/entries`);
    await winner.ok('DELETE', `${night.path}/entries`);
    expect(await night.until(({ status }) => status !== 'running')).toMatchObject({
      ...{ status: 'finished', endedBy: 'too-few', round: 1, tables: [{ isOver: true }] },
      standings: [{ name: winner.name, points: 100 }, { points: 0 }],
    });
  });
}
