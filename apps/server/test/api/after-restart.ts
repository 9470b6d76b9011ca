import { IDLE_GUEST_DAYS, IDLE_SESSION_DAYS } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { quickHash } from '../../src/platform/tokens';
import { account, freshName, PASSWORD, signIn } from '../support/accounts';
import { openDatabaseOf } from '../support/databases';
import { makeIdle } from '../support/idle';
import { abandon, DRAW, openTable, startMatch } from '../support/matches';
import { downloadRecord } from '../support/records';
import { expectProblem, guest, guests, request } from '../support/visitor';

const HOUR_MS = 60 * 60 * 1000;
const LAST_WORDS = 'my last words';

/** These need the database itself, to read it whole or to age its rows, and so share one stop of the server. */
export function afterRestartTests(site) {
  let ada, erased, host, friend, tables, everything, hashes, reports, record, keys, idle;
  const read = ({ id }) => host.call('GET', `/tables/${id}`);

  async function leaveTracesAndErase() {
    const { id, matchId } = await startMatch([erased, ada]);
    const { id: message } = await erased.ok('POST', `/tables/${id}/chat`, { text: LAST_WORDS });
    await erased.ok('POST', `/matches/${matchId}/remarks`, { text: LAST_WORDS });
    await erased.ok('POST', `/tables/${id}/reports`, { user: ada.id, note: LAST_WORDS });
    const watched = await startMatch([host, friend]);
    await erased.ok('POST', `/matches/${watched.matchId}/audience-chat`, { text: LAST_WORDS });
    await erased.ok('POST', '/queue', { game: 'popcorn' });
    await ada.ok('POST', `/tables/${id}/reports`, { user: erased.id, message });
    await ada.ok('POST', `/tables/${id}/reports`, { user: erased.id, note: erased.name });
    await erased.ok('DELETE', '/me', { password: PASSWORD });
    return { id, matchId };
  }

  async function misbehaveAndReport() {
    const { id } = await openTable(friend);
    const say = (text) => friend.ok('POST', `/tables/${id}/chat`, { text });
    const report = () => host.ok('POST', `/tables/${id}/reports`, { user: friend.id });
    await say('before');
    const { matchId } = await host.ok('POST', `/tables/${id}/seats`);
    await report();
    await report();
    await friend.ok('POST', `/matches/${matchId}/remarks`, { text: 'during' });
    await abandon([host, friend], matchId);
    await say('after');
    await report();
  }

  async function reopened() {
    const table = await startMatch([host], { bots: ['easy'] });
    await abandon([host], table.matchId);
    await host.ok('POST', `/tables/${table.id}/reopen`);
    return table;
  }

  async function abandoned() {
    const table = await startMatch([host, friend]);
    await abandon([host, friend], table.matchId);
    return table;
  }

  beforeAll(async () => {
    [ada, erased] = await Promise.all([account(site.server), account(site.server, freshName('gone'))]);
    [host, friend] = await guests(site.server, 2);
    await misbehaveAndReport();
    tables = {
      erasedFrom: await leaveTracesAndErase(),
      unused: await openTable(host),
      recent: await openTable(host),
      playing: await startMatch([host, friend]),
      reopened: await reopened(),
      unsigned: await abandoned(),
    };
    await host.ok('POST', `/tables/${tables.unused.id}/chat`, { text: 'Anyone?' });
    record = await downloadRecord(host, tables.reopened.matchId);
    keys = await host.ok('GET', '/keys');
    await host.send(tables.reopened.matchId, request('1', DRAW));

    idle = {
      guest: await guest(site.server),
      recentGuest: await guest(site.server),
      account: await account(site.server),
      recentAccount: await account(site.server),
    };
    const visited = await startMatch([ada], { bots: ['easy'], visibility: 'private' });
    await idle.guest.ok('POST', `/tables/${visited.id}/members`, { key: visited.key });
    idle.laptop = await signIn(idle.account);

    const database = await openDatabaseOf(site);
    const query = (sql, ...values) => database.source.query(sql, values);
    try {
      everything = '';
      for (const { tablename } of await query("select tablename from pg_tables where schemaname = 'public'")) {
        everything += JSON.stringify(await query(`select * from ${tablename}`));
      }
      hashes = await query('select password_hash as hash from users where password_hash is not null');
      reports = await query('select evidence from reports where user_id = $1 order by id', friend.id);
      const old = [tables.unused, tables.playing, tables.reopened].map(({ id }) => id);
      await query('update tables set touched_at = $1 where id = any($2)', Date.now() - 3 * HOUR_MS, old);
      const age = (days, person) => makeIdle((sql, values) => query(sql, ...values), days, [person]);
      await age(IDLE_GUEST_DAYS + 2, idle.guest);
      await age(IDLE_GUEST_DAYS, idle.recentGuest);
      await age(IDLE_SESSION_DAYS + 2, idle.account);
      await age(IDLE_SESSION_DAYS, idle.recentAccount);
      await query('update sessions set used_at = $1 where token_hash = $2', Date.now(), quickHash(idle.laptop.token));
    } finally {
      await database.close();
    }
    await site.server.restart();
    await waitFor(
      'the tidying',
      async () => (await read(tables.unused)).status === 404 && (await read(tables.reopened)).body.matchId,
    );
  });

  it('has kept tokens working, with no token, password or recovery code in clear', async () => {
    expect((await ada.ok('GET', '/me')).user.name).toBe(ada.name);
    const secrets = [ada.token, host.token, PASSWORD, ada.recoveryCode, ada.recoveryCode.replaceAll('-', '')];
    expect([ada.name, ...secrets].filter((text) => everything.includes(text))).toEqual([ada.name]);
    expect(hashes).toEqual(hashes.map(() => ({ hash: expect.stringMatching(/^scrypt\$/) })));
    expect(new Set(hashes.map(({ hash }) => hash.split('$').at(-1))).size).toBe(hashes.length);
  });

  it('has cleared an idle guest and an idle session, and nobody who comes back on the last day', async () => {
    // Seen from another session, since using one keeps it. The guests' turn comes first.
    await waitFor('the session to end', async () => (await idle.laptop.ok('GET', '/sessions')).sessions.length === 1);
    for (const gone of [idle.guest, idle.account]) expectProblem(await gone.call('GET', '/me'), 401, 'unauthorized');
    for (const back of [idle.recentGuest, idle.recentAccount]) {
      const { sessions } = await back.ok('GET', '/me/data');
      expect(sessions[0].usedAt).toBeGreaterThan(Date.now() - HOUR_MS);
    }
  });

  it('gives the same record as before, and signs new ones with the same key', async () => {
    expect(await downloadRecord(host, tables.reopened.matchId)).toBe(record);
    expect(await host.ok('GET', '/keys')).toEqual(keys);
    expect(JSON.parse(await downloadRecord(host, tables.unsigned.matchId)).key).toBe(keys.keys[0]);
  });

  it('has no trace of an erased person’s name or words, and still loads their match', async () => {
    expect([erased.name, LAST_WORDS].filter((text) => everything.includes(text))).toEqual([]);
    const { matchId } = tables.erasedFrom;
    expect((await host.ok('GET', `/matches/${matchId}`)).players).toMatchObject([{ name: '' }, { name: ada.name }]);
    expect(await host.events(matchId)).toContainEqual(expect.objectContaining({ type: 'SeatLeft', seat: 0 }));
  });

  it('has a report for each new piece of evidence, from before the deal to after the end', () => {
    const shown = reports.map(({ evidence: { name, said } }) => [name, ...said.map(({ text }) => text)]);
    expect(shown).toEqual([
      [friend.name, 'before'],
      [friend.name, 'before', 'during', 'after'],
    ]);
  });

  it('has cleared away only the tables that were left gathering', async () => {
    const answers = await Promise.all([tables.unused, tables.recent, tables.playing].map(read));
    expect(answers).toMatchObject([
      { status: 404 },
      { body: tables.recent },
      { body: { matchId: tables.playing.matchId } },
    ]);
  });

  it('shows the last match of an abandoned table with its own commitment, and can open it again', async () => {
    const { id, matchId, commitment } = tables.reopened;
    expect((await read({ id })).body).toMatchObject({ matchId, commitment });
    const open = await host.ok('POST', `/tables/${id}/reopen`);
    expect(open.matchId).toBeNull();
    expect(open.commitment).not.toBe(commitment);
  });
}
