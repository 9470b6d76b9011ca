import { account, freshName, PASSWORD, signIn } from '../support/accounts';
import { deal, startMatch } from '../support/matches';
import { expectProblem, guests, Visitor } from '../support/visitor';
import { useSettings } from './support';

const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

/** What only the database can show or arrange. `site.second` has limits. */
export function storedTests(site) {
  const change = useSettings(site);
  const query = (sql) => site.postgres.query(sql);
  const linkFor = ({ name }) => site.admin.ok('POST', `/players/${name}/reset-link`);
  const use = (code) =>
    new Visitor(site.server).call('POST', '/password-resets', { code, password: 'quince marble trumpet' });

  it('has no code of an invite or a reset link, and both expire', async () => {
    const person = await account(site.server);
    await change({ signUps: 'invite' });
    const [invite, link] = [await site.admin.ok('POST', '/invites'), await linkFor(person)];
    for (const table of ['sign_up_invites', 'reset_links', 'moderation_log']) {
      const rows = await query(`select * from ${table}`);
      expect(rows).not.toEqual([]);
      for (const { code } of [invite, link]) expect(JSON.stringify(rows)).not.toContain(code);
    }

    for (const table of ['sign_up_invites', 'reset_links'])
      await query(`update ${table} set expires_at = ${Date.now()}`);
    const signUp = { name: freshName(), password: PASSWORD, invite: invite.code };
    expectProblem(await new Visitor(site.server).call('POST', '/accounts', signUp), 403, 'closed');
    expectProblem(await use(link.code), 401, 'wrong-password');
  });

  it('refuses a reset link whose owner is made an admin while it is being used', async () => {
    const person = await account(site.server);
    const { code } = await linkFor(person);
    let promoting, using;
    // The promotion has changed the row, and waits to be logged.
    await site.holding('lock table moderation_log', async () => {
      promoting = site.admin.ok('PUT', `/players/${person.name}/role`, { role: 'admin' });
      await site.untilWaiting(1);
      using = use(code);
      await site.untilWaiting(2);
    });
    await promoting;
    expectProblem(await using, 401, 'wrong-password');
    await signIn(person);
    await site.admin.ok('PUT', `/players/${person.name}/role`, { role: 'player' });
  });

  it('caps an admin’s open invites, and pages them', async () => {
    await query(`
      delete from sign_up_invites;
      insert into sign_up_invites select n, n, '', '${site.admin.id}', ${Date.now() + DAY_MS} from generate_series(1, 499) n`);
    const answers = await Promise.all([1, 2].map(() => site.admin.at(site.second).call('POST', '/invites')));
    const first = await site.admin.ok('GET', '/invites');
    const second = await site.admin.ok('GET', `/invites?after=${first.next}`);
    await query('delete from sign_up_invites');
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 429]);
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(40);
  });

  it('is counted by weeks from Monday: people once, bots never, and this week afresh', async () => {
    const monday = new Date().setUTCHours(0, 0, 0, 0) - ((new Date().getUTCDay() + 6) % 7) * DAY_MS - 4 * WEEK_MS;
    const [ada, bea, cy] = await guests(site.server, 3);
    for (const [people, at] of [
      [[ada, bea], monday - 1],
      [[ada, bea], monday],
      [[ada, cy], monday + WEEK_MS - 1],
    ]) {
      const { matchId } = await startMatch(people, { bots: ['easy'] });
      await query(`update match_seats set started_at = ${at} where match_id = '${matchId}'`);
    }
    const day = monday / DAY_MS;
    await query(`insert into queue_give_ups values (${day - 1}, 1), (${day}, 2), (${day + 6}, 4), (${day - 100}, 8)`);

    const read = async () => (await site.admin.ok('GET', '/activity')).weeks;
    const weeks = await read();
    expect(weeks).toHaveLength(12);
    const index = weeks.findIndex(({ startsAt }) => startsAt === monday);
    expect(weeks.slice(index - 2, index + 1)).toEqual([
      { startsAt: monday - 2 * WEEK_MS, players: 0, matches: 0, givenUp: 0 },
      { startsAt: monday - WEEK_MS, players: 2, matches: 1, givenUp: 1 },
      { startsAt: monday, players: 3, matches: 2, givenUp: 6 },
    ]);
    await deal([ada, bea]);
    expect((await read()).at(-1).matches).toBe(weeks.at(-1).matches + 1);
  });
}
