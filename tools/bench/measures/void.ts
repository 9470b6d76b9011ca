import assert from 'node:assert';
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@crumbtrail/engine';
import { API_ROOT, type VoidPreview } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { movesDuring } from '../bystanders';
import { formatNumber, medianWithRange, quantile, table } from '../figures';
import { historyOf, idOf, siteFilledBy } from '../history';
import { game } from '../party';
import type { Measure } from '../plan';
import { progress } from '../progress';

const RECENT = 1000;
/** Previewed one after another, so that a p99 has enough moves under it. */
const MATCHES_EACH = 5;
const QUIET_MS = 15_000;
const LONGEST_REBUILD_MS = 900_000;
const MODERATOR_TOKEN = 'moderator';

/** How long a void's preview takes, and what it does to play meanwhile. */
export const voidPreview: Measure = async (services, plan) => {
  const results = Math.floor(plan.stored / 2);
  const from = (first: number): number[] => range(MATCHES_EACH).map((offset) => first + offset);
  const previewed = {
    [`Before the last ${formatNumber(RECENT)}`]: from(Math.max(MATCHES_EACH, results - RECENT - MATCHES_EACH)),
    'The oldest': from(0),
  };
  const rows: (string | number)[][] = [];
  for (const name of ['PostgreSQL', 'Embedded'].filter((candidate) => plan.only.test(candidate))) {
    progress(`${name}: rating ${formatNumber(results)} results`);
    const database = name === 'PostgreSQL' ? await services.newDatabase() : null;
    const node = await siteFilledBy(ratedHistory(results, Object.values(previewed).flat()), database);
    const get = async <Answer>(path: string): Promise<Answer> => {
      const headers = { authorization: `Bearer ${MODERATOR_TOKEN}` };
      const response = await fetch(`${node.origin}${API_ROOT}${path}`, { headers });
      assert(response.ok, `${path} was answered with ${response.status}`);
      return (await response.json()) as Answer;
    };
    const leaders = (): Promise<{ items: unknown[] }> => get(`/leaderboards/${game.id}`);
    await waitFor(
      'the rebuild',
      () => sleep(1000).then(async () => (await leaders()).items.length > 0),
      LONGEST_REBUILD_MS,
    );

    const quiet = await movesDuring(node.origin, () => sleep(QUIET_MS));
    rows.push([name, 'None', '', ...timesOf(quiet)]);
    for (const [which, indexes] of Object.entries(previewed)) {
      const seconds: number[] = [];
      const moves = await movesDuring(node.origin, async () => {
        for (const index of indexes) {
          const path = `/matches/${matchIdAt(index)}/void-preview?partial=true`;
          const begunAt = performance.now();
          let preview = await get<VoidPreview>(path);
          while (preview.progress !== undefined) preview = await get<VoidPreview>(path);
          seconds.push((performance.now() - begunAt) / 1000);
        }
      });
      rows.push([name, which, medianWithRange(seconds), ...timesOf(moves)]);
    }
    await node.stop();
    await database?.drop();
  }
  return table(
    `A void’s preview among ${formatNumber(results)} results`,
    ['', 'match', 'seconds', 'moves', 'p50 ms', 'p99 ms', 'worst ms'],
    rows,
  );
};

function timesOf(moves: readonly number[]): number[] {
  return [moves.length, ...[0.5, 0.99, 1].map((share) => quantile(moves, share))];
}

/** Every second stored match is ranked. */
function matchIdAt(index: number): string {
  return createHash('md5')
    .update(`match${2 * index}`)
    .digest('hex')
    .slice(0, 16);
}

/** Results among accounts drawn at random, which the server is left to rate. Only the previewed matches have a log. */
function ratedHistory(results: number, previewed: readonly number[]): string[] {
  const accounts = Math.max(2, Math.floor(results / 40));
  // Each seat draws from accounts of its own, so nobody sits twice.
  const user = idOf('user', `(seat + 4 * (abs(hashtext(id || seat)) % ${accounts}))`);
  return [
    ...historyOf(2 * results, 4 * accounts, 0),
    `update matches set finish = json_build_object(
       'id', id, 'game', game, 'tableId', table_id, 'ranked', true, 'endedAt', ended_at, 'hadWinner', true,
       'outcome', '{"kind":"result","winners":[0],"places":[1,2,3,4]}'::json, 'earlyLeavers', '[]'::json,
       'seats', (
         select json_agg(json_build_object(
           'userId', ${user}, 'departure', null, 'departedAt', null, 'statistics', '{"vetoes":2,"counters":1}'::json
         )) from generate_series(0, 3) seat
       )
     ) where ranked`,
    `insert into commits select id, number, first_seq, at, node, cause, events, prompt, wake_at
     from commits, unnest('{${previewed.map(matchIdAt).join()}}'::text[]) id`,
    'delete from ratings',
    `insert into refolds values ('${game.id}', 0)`,
    `insert into users (id, name, name_key, password_hash, recovery_hash, created_at, role)
     values ('moderator', 'Moderator', 'moderator', 'none', 'none', 0, 'moderator')`,
    `insert into sessions (token_hash, id, user_id, created_at)
     values (encode(sha256('${MODERATOR_TOKEN}'), 'hex'), 'moderator', 'moderator', ${Date.now()})`,
  ];
}
