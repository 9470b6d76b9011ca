import type { Commit } from '@crumbtrail/match';
import type { EntityManager } from 'typeorm';

const APPEND = `
  with appended as (
    insert into commits (match_id, number, first_seq, at, node, cause, events, prompt, wake_at)
    select * from unnest(
      $1::text[], $2::integer[], $3::integer[], $4::bigint[], $5::text[], $6::json[], $7::json[], $8::json[], $9::bigint[]
    )
    on conflict do nothing
    returning match_id, number, node, at, prompt is null as is_last
  ), ended as (
    update matches set ended_at = appended.at from appended where appended.is_last and matches.id = appended.match_id
  ), outgoing as (
    insert into outbox (match_id, number, node, at) select match_id, number, node, at from appended where $10::boolean
  )
  select match_id as "matchId" from appended`;

const READ = `
  select match_id as "matchId", number, first_seq as "firstSeq", at, node, cause, events, prompt, wake_at as "wakeAt"
  from commits where match_id = $1 and number >= $2 order by number`;

/** Appends commits of different matches in one statement. Returns the matches whose commit went in. */
export async function appendCommits(
  manager: EntityManager,
  commits: readonly Commit[],
  hasOutbox: boolean,
): Promise<Set<string>> {
  // Every node takes the keys in one order, so two batches cannot deadlock.
  const rows = commits.toSorted((a, b) => (a.matchId < b.matchId ? -1 : 1));
  const appended = await manager.query<{ matchId: string }[]>(APPEND, [
    rows.map((row) => row.matchId),
    rows.map((row) => row.number),
    rows.map((row) => row.firstSeq),
    rows.map((row) => row.at),
    rows.map((row) => row.node),
    rows.map((row) => JSON.stringify(row.cause)),
    rows.map((row) => JSON.stringify(row.events)),
    rows.map((row) => row.prompt && JSON.stringify(row.prompt)),
    rows.map((row) => row.wakeAt),
    hasOutbox,
  ]);
  return new Set(appended.map((row) => row.matchId));
}

export function readCommits(manager: EntityManager, matchId: string, from: number): Promise<Commit[]> {
  return manager.query<Commit[]>(READ, [matchId, from]);
}
