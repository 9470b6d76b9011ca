import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { range } from '@crumbtrail/engine';
import { openDatabase } from '@crumbtrail/postgres';
import { API_ROOT, MAX_ENTRANTS } from '@crumbtrail/protocol';
import { type TestServer, waitFor } from '@crumbtrail/testkit/services';
import type { Person } from './neighbour/scene';
import { makeMany, startNode } from './node';
import { Party } from './party';
import { SEATS } from './peer';
import type { ScratchDatabase } from './services';

/** The account whose profile is read. It sits in one match of every twenty, so its history grows with the site's. */
export const FREQUENT_PLAYER = 'Ada';

const MATCHES_FOR_EACH_ACCOUNT = 10;
const LIVE_MATCHES = 25;
const COMMITS_KEPT = 10;
const SPAN_MS = 365 * 24 * 3_600_000;

/** Real ids are random, and that decides how indexes fill. */
export const idOf = (kind: string, number: string): string => `left(md5('${kind}' || ${number}), 16)`;

/** The first accounts are signed in, since signing up enough for a tournament would take minutes of hashing. */
export const SIGNED_IN = {
  /** The shortest history that has them all. */
  matches: MAX_ENTRANTS * MATCHES_FOR_EACH_ACCOUNT,
  accounts: range(MAX_ENTRANTS).map((number): Person => ({
    id: createHash('md5').update(`user${number}`).digest('hex').slice(0, 16),
    name: number === 0 ? FREQUENT_PLAYER : `Player${number}`,
    token: `token${number}`,
  })),
};

/** A node with that many stored matches, and some live ones. With no `scratch` it is on the embedded database. */
export function siteWithHistory(
  matches: number,
  scratch: ScratchDatabase | null,
  env: Readonly<Record<string, string>> = {},
): Promise<TestServer> {
  return siteFilledBy(historyOf(matches), scratch, env);
}

/** As {@link siteWithHistory}, with these statements run on a database that holds one played match. */
export async function siteFilledBy(
  filling: readonly string[],
  scratch: ScratchDatabase | null,
  env: Readonly<Record<string, string>> = {},
): Promise<TestServer> {
  const node = await startNode(scratch?.url, env);
  const played = await Party.playOneMatch(node.origin);
  await waitFor('the result', async () => (await fetch(`${node.origin}${API_ROOT}/matches/${played}/result`)).ok);
  await node.process.end('SIGTERM');

  const workerFile = resolve('dist/server/database-worker.js');
  const database = await openDatabase(scratch ? { url: scratch.url } : { folder: node.dataFolder, workerFile }, 'copy');
  // Every reference is sound, and checking them would take most of the time.
  const statements = ['set session_replication_role = replica', ...filling];
  await database.source.query(statements.join(';'));
  // A server's autovacuum would have done this as the year went by. The embedded database is left to its own upkeep.
  if (scratch) await database.source.query('vacuum analyze');
  await database.source.query('checkpoint');
  await database.close();

  await node.restart();
  await makeMany(LIVE_MATCHES, async () => {
    const party = await Party.gather([node.origin]);
    await party.deal();
    party.leave();
  });
  return node;
}

/**
 * Statements that fill a database, which holds one played match, with a year of copies of it among many accounts. Every
 * second copy is ranked. A copy has only the first commits of the log, which none of the measured pages reads.
 */
export function historyOf(
  matches: number,
  accounts = Math.max(SEATS + 1, Math.floor(matches / MATCHES_FOR_EACH_ACCOUNT)),
  commitsKept = COMMITS_KEPT,
): string[] {
  const numbers = (count: number): string => `generate_series(0, ${count - 1}) n`;
  const [match, table, user] = [idOf('match', 'n'), idOf('table', 'n'), idOf('user', 'n')];
  const now = Date.now();
  const startedAt = `(${now - SPAN_MS} + n * ${Math.floor(SPAN_MS / matches)}::bigint)`;
  const [isRanked, resultNumber] = ['n % 2 = 0', 'case when n % 2 = 0 then n / 2 + 1 end'];
  const userNumber = `case when n % 20 = 0 and seat = 0 then 0 else 1 + (n::bigint * 7919 + seat) % ${accounts - 1} end`;
  const copies = (name: string, columns: Readonly<Record<string, string>>, where = 'true'): string => `
    insert into ${name} (${Object.keys(columns).join()})
    select ${Object.values(columns).join()} from ${numbers(matches)}, (select * from ${name} where ${where}) original`;
  const same = (names: string): Record<string, string> =>
    Object.fromEntries(names.split(' ').map((name) => [name, name]));

  return [
    `insert into users (id, name, name_key, password_hash, recovery_hash, created_at)
     select ${user}, name, lower(name), 'none', 'none', ${now - SPAN_MS}
     from ${numbers(accounts)}, coalesce(nullif('Player' || n, 'Player0'), '${FREQUENT_PLAYER}') name`,
    `insert into sessions (token_hash, id, user_id, created_at)
     select encode(sha256(('token' || n)::bytea), 'hex'), ${idOf('session', 'n')}, ${user}, ${now}
     from ${numbers(Math.min(accounts, SIGNED_IN.accounts.length))}`,
    `insert into ratings
     select ${user}, game, 25, 3, 800 + n::bigint * 7919 % 1200, n % 5 = 4, 20, 5, ${now} - n % 60 * 86400000::bigint, '{}'
     from ${numbers(accounts)}, matches`,
    copies('tables', {
      ...same('game seat_count card_set clock untimed_when_alone visibility key seed commitment'),
      ...{ id: table, host_id: idOf('user', '0'), ranked: isRanked, match_id: match, touched_at: startedAt },
    }),
    copies('matches', {
      ...same('game rules_version card_set seed commitment nonces clock visibility'),
      ...{ id: match, table_id: table, ranked: isRanked, started_at: startedAt, ended_at: `${startedAt} + 1` },
      ...{ rated: `case when ${isRanked} then 'yes' else 'friendly' end`, result_number: resultNumber },
    }),
    copies('table_seats', { ...same('seat ready taken_at'), table_id: table, user_id: idOf('user', userNumber) }),
    copies('match_seats', {
      ...same('seat game listed place won departure'),
      ...{ match_id: match, user_id: idOf('user', userNumber), started_at: startedAt, result_number: resultNumber },
      ...{ rating_before: `case when ${isRanked} then 1200 end`, rating_after: `case when ${isRanked} then 1210 end` },
    }),
    copies(
      'commits',
      { ...same('number first_seq at node cause events prompt wake_at'), match_id: match },
      `number < ${commitsKept}`,
    ),
  ];
}
