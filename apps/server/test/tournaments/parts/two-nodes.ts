import { runCrumbtrail } from '@crumbtrail/testkit/services';
import { reverse } from '../../moderation/support';
import { accounts, resultOf } from '../../ranked/support';
import { account } from '../../support/accounts';
import { playToTheEnd } from '../../support/autoplay';
import { expectProblem } from '../../support/visitor';
import { expectStandings, recount } from '../recount';
import { FORMAT, HOUR_MS, leagueRequest, namesOf, openNight, rowOf, seatedIn, sizesOf } from '../support';

/** `site.server` has no limits, and `site.second` has. */
export function tournamentsOnTwoNodesTests(site) {
  it('plays a night of eleven with a latecomer, an absentee, a leaver, a kill and a void, and equals a recount', async () => {
    const night = await openNight(site.server, 10, { game: 'happy-hour', rounds: 3, checkInMs: 4000 });

    const latecomer = await account(site.server);
    const matches = [];
    /** Check-ins use both nodes. A match is played on one, since without Kafka each move is slow to cross. */
    const spread = (people, node?) =>
      people.map((person, index) => person.at((node ?? index) % 2 ? site.second : site.server));
    const checkIn = (round, except) =>
      Promise.all(
        round.tables.map((table) =>
          night.checkIn(table, spread(night.at(table).filter((person) => person !== except))),
        ),
      );
    const playRound = async (except) => {
      const { tables } = await night.until(({ stage }) => stage === 'playing');
      matches.push(...tables.map(({ matchId }) => matchId));
      if (except)
        await except.ok(
          'POST',
          `/matches/${tables.find(({ players }) => players.includes(except.name)).matchId}/leave`,
        );
      await Promise.all(
        tables.map((table) =>
          playToTheEnd(
            spread(
              night.at(table).filter((person) => person !== except),
              table.number,
            ),
            table.matchId,
          ),
        ),
      );
    };

    const first = await night.start();
    expect(sizesOf(first)).toEqual([4, 3, 3]);
    const [absentee, leaver] = night.at(first.tables[0]);
    await checkIn(first, absentee);
    await night.enter(latecomer);
    await night.organiser.ok('PUT', `${night.path}/hold`);
    await playRound();
    expect(rowOf(await night.until(({ stage }) => stage === 'waiting'), absentee)).toMatchObject({
      points: 0,
      matches: 0,
    });

    // The second node dies having written the round's tables, but before it commits them.
    await site.holding('lock tournament_entries in share mode', async () => {
      const starting = night.organiser
        .at(site.second)
        .call('POST', `${night.path}/start`)
        .catch(() => 'lost');
      await site.untilWaiting(1);
      await site.second.kill();
      expect(await starting).toBe('lost');
    });
    expect(await night.read()).toMatchObject({ round: 1, stage: 'waiting' });
    await site.second.restart();
    const socket = await night.spectator.at(site.second).follow('tournament', { tournament: night.id });
    await night.organiser.ok('DELETE', `${night.path}/hold`);

    for (const number of [2, 3]) {
      const round = await night.untilCheckIn(number);
      expect([sizesOf(round).sort(), seatedIn(round)]).toEqual([[3, 4, 4], namesOf(night.people)]);
      await checkIn(round);
      await playRound(number === 2 ? leaver : null);
    }
    const { standings } = await socket.until('tournament', ({ status }) => status === 'finished');
    for (const match of matches) await resultOf(night.spectator, match);
    expectStandings(standings, await recount(night.spectator, matches));
    expect([absentee, latecomer, leaver].map((person) => rowOf({ standings }, person).matches)).toEqual([2, 2, 3]);
    const listed = (await night.spectator.ok('GET', `${night.path}/matches`)).items;
    expect(listed.map(({ id }) => id).sort()).toEqual(matches.toSorted());
    const [{ count }] = await site.postgres.query('select count(*)::integer from tables where tournament_id = $1', [
      night.id,
    ]);
    expect([count, matches.length]).toEqual([9, 9]);

    const played = (tournament) => tournament.standings.reduce((total, row) => total + row.matches, 0);
    const voided = await site.moderator.ok('POST', '/measures', { kind: 'void', match: matches[4] });
    const without = await socket.until('tournament', (tournament) => played(tournament) < played({ standings }));
    expectStandings(without.standings, await recount(night.spectator, matches));

    await site.postgres.query('update tournament_scores set points = 7 where tournament_id = $1', [night.id]);
    const rebuild = await runCrumbtrail(['rebuild-standings'], { env: { DATABASE_URL: site.postgres.url } });
    expect(rebuild).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^standings: rebuilt from \d+ tournament matches/),
    });
    expect((await night.read()).standings).toEqual(without.standings);

    await reverse(site.admin, voided);
    const restored = await socket.until('tournament', (tournament) => played(tournament) === played({ standings }));
    expect(restored.standings).toEqual(standings);
  }, 120_000);

  it('opens a round once when both nodes try together', async () => {
    const night = await openNight(site.server, 8, { rounds: 2 });
    await site.holding('lock tournament_entries in share mode', async () => {
      await site.postgres.query('update tournaments set due_at = 0 where id = $1', [night.id]);
      await site.untilWaiting(2);
    });
    await night.untilCheckIn(1);
    const seats = 'select from tables join table_seats on table_id = id where tournament_id = $1';
    expect(await site.postgres.query(seats, [night.id])).toHaveLength(8);
    expect(await night.organiser.at(site.second).ok('POST', `${night.path}/cancel`)).toMatchObject({ round: 1 });
  });

  it('gives a check-in its whole time again when no node was there for it', async () => {
    const night = await openNight(site.server, 2, { checkInMs: 60_000 });
    const { tables, until } = await night.start();
    await night.checkIn(tables[0], night.people.slice(0, 1));
    // As a node finds it after being down for ten minutes.
    await site.postgres.query('update tournaments set due_at = due_at - 600000 where id = $1', [night.id]);
    const renewed = await night.until((tournament) => tournament.until > until || tournament.stage !== 'check-in');
    expect(renewed).toMatchObject({ stage: 'check-in', tables: [{ missing: [night.people[1].name] }] });
    expect(await night.checkIn(tables[0])).not.toBeNull();
  });

  it('starts a held round once its organiser has been gone for an hour', async () => {
    const night = await openNight(site.server, 2);
    await night.organiser.ok('PUT', `${night.path}/hold`);
    await site.postgres.query('update tournaments set due_at = $2 where id = $1', [night.id, Date.now() - HOUR_MS]);
    expect(await night.untilCheckIn(1)).toMatchObject({ isHeld: false });
  });

  it('lets an account organise ten at once, even in a burst, and counts a league as one', async () => {
    const organiser = (await account(site.server)).at(site.second);
    await organiser.ok('POST', '/leagues', leagueRequest());
    const make = () => organiser.call('POST', '/tournaments', { ...FORMAT, startsAt: Date.now() + HOUR_MS });
    const refused = (await Promise.all(Array.from({ length: 12 }, make))).filter(({ status }) => status !== 201);
    expect(refused).toHaveLength(3);
    expectProblem(refused[0], 409, 'too-many-tournaments');
  });

  it('takes 1,000 entrants and no more, and sends a socket only the first of them', async () => {
    const night = await openNight(site.server, 0);
    await site.postgres.query(
      `with made as (
         insert into users (id, name, name_key, created_at) select $1 || n, 'Crowd' || n, $1 || n, 0 from generate_series(1, 999) n returning id
       ) insert into tournament_entries select $1, id, 'in', 0, 0, 0, 0 from made`,
      [night.id],
    );
    const people = await accounts(site.server, 3);
    const answers = await Promise.all(
      people.map((person, index) => person.at(index ? site.second : site.server).call('POST', `${night.path}/entries`)),
    );
    expect(answers.map(({ body }) => body.code).sort()).toEqual(['full', 'full', undefined]);

    expect(sizesOf(await night.start())).toEqual(Array(250).fill(4));
    const frame = await (await night.spectator.follow('tournament', { tournament: night.id })).until('tournament');
    expect(frame).toMatchObject({ entrants: 1000, standingCount: 1000, tableCount: 250 });
    expect([frame.standings.length, frame.tables.length]).toEqual([100, 25]);
    await night.organiser.ok('POST', `${night.path}/cancel`);
  });
}
