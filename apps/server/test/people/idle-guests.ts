import { IDLE_GUEST_DAYS, IDLE_SESSION_DAYS } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { sanction } from '../moderation/support';
import { account, freshName, PASSWORD } from '../support/accounts';
import { makeIdle } from '../support/idle';
import { abandon, openTable, startMatch } from '../support/matches';
import { expectProblem, guest, guests } from '../support/visitor';

const DAY_MS = 86_400_000;
const LONG_AGO = IDLE_GUEST_DAYS + 2;

const say = (person, { id }) => person.ok('POST', `/tables/${id}/chat`, { text: 'Another time' });

/** At a table where only the host sits. */
async function whileSeated(people, { id }, act) {
  for (const person of people) await person.ok('POST', `/tables/${id}/seats`);
  await act();
  for (const [index, person] of people.entries()) await person.ok('DELETE', `/tables/${id}/seats/${index + 1}`);
}

/** A node looks for idle guests as it starts, so each test restarts `site.second`. */
export function idleGuestTests(site) {
  const query = (sql, values) => site.postgres.query(sql, values);
  const rowOf = async ({ id }) => (await query('select idle_from from users where id = $1', [id]))[0];
  const untilNoneIsDue = () =>
    waitFor('the clearing', async () => {
      const due = 'select from users where name_key is null and idle_from < $1';
      return (await query(due, [Date.now() - (IDLE_GUEST_DAYS + 1) * DAY_MS])).length === 0;
    });

  it('are deleted unless something lasting names them, and those who stay are not looked at again soon', async () => {
    const roles = `player playing commenter reporter reported muted noted lookedAt
      seated chatter signedOut active recent passerBy member merged`.split(/\s+/);
    const all = await guests(site.server, roles.length);
    const who = Object.fromEntries(roles.map((role, index) => [role, all[index]]));
    const owner = await account(site.server);

    const over = await openTable(who.player, { seats: 4 });
    await whileSeated([who.commenter], over, () => say(who.commenter, over));
    await whileSeated([who.reporter, who.reported], over, () =>
      who.reporter.ok('POST', `/tables/${over.id}/reports`, { user: who.reported.id }),
    );
    await who.member.ok('POST', `/tables/${over.id}/members`, { key: await keyOf(over) });
    const { matchId } = await who.player.ok('POST', `/tables/${over.id}/bots`, { levels: ['easy', 'easy', 'easy'] });
    await abandon([who.player], matchId);
    await startMatch([who.playing, owner]);
    const gathering = await openTable(who.seated, { seats: 3 });
    await whileSeated([who.chatter], gathering, () => say(who.chatter, gathering));
    await sanction(site.moderator, 'mute', who.muted);
    await site.moderator.ok('POST', `/people/${who.noted.id}/notes`, { text: 'Watch them' });
    await site.moderator.ok('GET', `/people/${who.lookedAt.id}`);
    await who.merged.ok('POST', '/sessions', { name: owner.name, password: PASSWORD });
    await who.signedOut.ok('DELETE', '/sessions/current');

    await makeIdle(query, LONG_AGO, all);
    await makeIdle(query, IDLE_GUEST_DAYS, [who.recent]);
    await makeIdle(query, IDLE_SESSION_DAYS + 2, [owner]);
    await query(`insert into visitor_hashes values ($1, 'fresh', 'browser', $2)`, [who.signedOut.id, Date.now()]);
    await who.active.ok('GET', '/me');
    await site.second.restart();
    await untilNoneIsDue();

    const fates = { kept: [], later: [], deleted: [] };
    for (const role of roles) {
      const row = await rowOf(who[role]);
      fates[!row ? 'deleted' : row.idle_from === null ? 'kept' : 'later'].push(role);
    }
    expect(fates).toEqual({
      kept: ['player', 'playing', 'commenter', 'reporter', 'reported', 'muted', 'noted', 'lookedAt'],
      later: ['seated', 'chatter', 'signedOut', 'active', 'recent'],
      deleted: ['passerBy', 'member', 'merged'],
    });
    expectProblem(await who.passerBy.call('GET', '/me'), 401, 'unauthorized');
    // The owner's session is past its time, but the node has only just started.
    for (const person of [who.player, who.seated, who.recent, owner]) await person.ok('GET', '/me');
    expect((await who.player.ok('GET', `/tables/${over.id}/chat`)).messages).toMatchObject([{ text: 'Another time' }]);
  });

  it('stay if they return or sign up before they are locked, and are refused if they return after', async () => {
    const [returning, joining, late] = await guests(site.server, 3);
    const table = await openTable(await guest(site.server));
    await late.ok('POST', `/tables/${table.id}/members`, { key: await keyOf(table) });
    // After a full batch a node looks once more, and could clear these three before the locks are held.
    await site.second.process.end('SIGTERM');
    await makeIdle(query, LONG_AGO, [returning, joining, late]);
    const untilWaiting = (statement) =>
      waitFor(`"${statement}" to wait`, async () => {
        const waiting = `select from pg_stat_activity where wait_event_type = 'Lock' and position($1 in query) > 0`;
        return (await query(waiting, [statement])).length > 0;
      });

    let joined, lateAnswer;
    await site.holding('lock table calls in share mode', async () => {
      await site.holding(`select from tables where id = '${table.id}' for update`, async () => {
        await site.second.restart();
        await untilWaiting('from table_members');
        await returning.ok('GET', '/me');
        joined = await account(site.server, freshName(), joining);
      });
      await untilWaiting('update calls');
      lateAnswer = late.call('POST', '/tables', { game: 'popcorn', seats: 2 });
      await untilWaiting('update sessions');
    });

    expectProblem(await lateAnswer, 401, 'unauthorized');
    expect(await rowOf(late)).toBeUndefined();
    await returning.ok('GET', '/me');
    expect((await joined.ok('GET', '/me')).user).toMatchObject({ id: joining.id, account: true });
  });

  async function keyOf({ id }) {
    return (await query('select key from tables where id = $1', [id]))[0].key;
  }
}
