import type { Commit, LogLength } from '@crumbtrail/match';
import type { DataSource } from 'typeorm';
import { NOW } from './now';
import { prepared, queryPrepared, type RawConnection } from './raw-connection';

/** Each column travels as lines of text. No value holds a raw line break, so nothing has to be escaped. */
const COLUMNS: readonly { name: string; type: string; textOf: (commit: Commit) => string | number }[] = [
  { name: 'match_id', type: 'text', textOf: ({ matchId }) => matchId },
  { name: 'number', type: 'integer', textOf: ({ number }) => number },
  { name: 'first_seq', type: 'integer', textOf: ({ firstSeq }) => firstSeq },
  { name: 'at', type: 'bigint', textOf: ({ at }) => at },
  { name: 'node', type: 'text', textOf: ({ node }) => node },
  { name: 'cause', type: 'json', textOf: ({ cause }) => JSON.stringify(cause) },
  { name: 'events', type: 'json', textOf: ({ events }) => JSON.stringify(events) },
  { name: 'prompt', type: 'json', textOf: ({ prompt }) => JSON.stringify(prompt) },
  { name: 'wake_at', type: 'bigint', textOf: ({ wakeAt }) => wakeAt ?? 'null' },
];

const INSERT = `
  insert into commits (${COLUMNS.map(({ name }) => name).join(', ')})
  select * from unnest(${COLUMNS.map(({ type }, index) => `string_to_array($${index + 1}, e'\\n', 'null')::${type}[]`).join(', ')})
  on conflict do nothing
  returning match_id, number, node, at, wake_at, prompt is null as is_last`;

/** The last value is the time by the node's own clock. */
const MOVED = `, moved as (
  insert into live_heads
  select match_id, number, at, wake_at - $${COLUMNS.length + 1}::bigint + ${NOW} from appended where not is_last
  on conflict (match_id) do update set number = excluded.number, at = excluded.at, due_at = excluded.due_at
)`;

const ENDED = `, ended as (
  update matches set ended_at = appended.at from appended where appended.is_last and matches.id = appended.match_id
), removed as (
  delete from live_heads using appended where appended.is_last and live_heads.match_id = appended.match_id
)`;

const OUTGOING = `, outgoing as (
  insert into outbox (match_id, number, node, at) select match_id, number, node, at from appended
)`;

export const COMMIT_FIELDS = `
  match_id as "matchId", number, first_seq as "firstSeq", at, node, cause, events, prompt, wake_at as "wakeAt"`;

const READ = prepared(`select ${COMMIT_FIELDS} from commits where match_id = $1 and number >= $2 order by number`);

const READ_MISSED = prepared(`
  select missed.* from unnest(string_to_array($1, e'\\n'), string_to_array($2, e'\\n')::integer[]) known (id, length), lateral (
    select ${COMMIT_FIELDS} from commits where match_id = known.id and number >= known.length order by number
  ) missed`);

const withSteps = (steps: string): string =>
  `with appended as (${INSERT})${MOVED}${steps} select match_id from appended`;

/**
 * The usual statements are prepared, with no needless step. One that ends a match is planned afresh, since a
 * plan made while there were few matches would go on reading them all.
 */
const APPEND = {
  alone: { usual: prepared(withSteps('')), ending: { text: withSteps(ENDED) } },
  withOutbox: {
    usual: prepared(withSteps(OUTGOING)),
    ending: { text: withSteps(ENDED + OUTGOING) },
  },
};

/** Appends commits of different matches in one statement. Returns the matches whose commit went in. */
export async function appendCommits(
  connection: Pick<RawConnection, 'query'>,
  commits: readonly Commit[],
  hasOutbox: boolean,
): Promise<Set<string>> {
  // Every node takes the keys in one order, so two batches cannot deadlock.
  const rows = commits.toSorted((a, b) => (a.matchId < b.matchId ? -1 : 1));
  const statement = APPEND[hasOutbox ? 'withOutbox' : 'alone'][rows.every(({ prompt }) => prompt) ? 'usual' : 'ending'];
  const values = [...COLUMNS.map(({ textOf }) => rows.map(textOf).join('\n')), Date.now()];
  return new Set((await connection.query<{ match_id: string }>({ ...statement, values })).map((row) => row.match_id));
}

export function readCommits(source: DataSource, matchId: string, from: number): Promise<Commit[]> {
  return queryPrepared<Commit>(source, READ, [matchId, from]);
}

export function readMissedCommits(source: DataSource, logs: readonly LogLength[]): Promise<Commit[]> {
  const lines = [logs.map(({ matchId }) => matchId).join('\n'), logs.map(({ length }) => length).join('\n')];
  return queryPrepared<Commit>(source, READ_MISSED, lines);
}
