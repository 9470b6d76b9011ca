import { itemAt } from '@crumbtrail/engine';
import type { Observation, Sidenotes } from '@crumbtrail/evidence';
import type { Acquaintance, Utterance } from '@crumbtrail/protocol';
import type { Database } from '../database';

const MAX_UTTERANCES = 3000;
const MOMENTS_SHOWN = 5;

const OBSERVE = `
  insert into observations (match_id, kind, seat, node, at, ms)
  select * from json_to_recordset($1) as seen ("matchId" text, kind text, seat integer, node text, at bigint, ms integer)`;

const NODE_STARTS = `
  select id, started_at as at from nodes where id in (
    select node from commits where match_id = $1 union select node from refused_attempts where match_id = $1
  )`;

/** From the end of the table's match before to the start of its next. */
const TALK = `
  with own as (
    select table_id,
      (select coalesce(max(ended_at), 0) from matches other where table_id = matches.table_id and started_at < matches.started_at) as since,
      (select min(started_at) from matches other where table_id = matches.table_id and started_at > matches.started_at) as until
    from matches where id = $1
  )
  select said.*, name from (
    select case when audience_of is null then 'table' else 'audience' end as "where", id as "messageId", user_id as "userId",
      at, text, reaction, hidden_by is not null as "isHidden"
    from messages join own using (table_id)
    where coalesce(audience_of = $1, at >= since and at <= coalesce(until, at))
    union all
    select 'remark', null, user_id, at, text, null, hidden_by is not null
    from remarks join match_seats using (match_id, seat) where match_id = $1 and text is not null
  ) said join users on users.id = "userId"
  order by at, "messageId" limit ${MAX_UTTERANCES}`;

const SHARED_MATCHES = `
  select count(*) from match_seats one join match_seats other using (match_id)
  where one.user_id = $1 and other.user_id = $2 and one.result_number is not null`;

const RESCUES = `
  select match_id as "matchId", seq, count(*) over () from rescues where (by_id, of_id) = ($1, $2)
  order by at desc, seq desc limit ${MOMENTS_SHOWN}`;

export type MatchObservation = Observation & { readonly matchId: string };

/** What is kept beside a match's log for the sake of disputes. */
export class EvidenceStore {
  constructor(private readonly database: Database) {}

  async noteStart(node: string, at: number): Promise<void> {
    await this.database.source.query('insert into nodes values ($1, $2)', [node, at]);
  }

  async observe(observations: readonly MatchObservation[]): Promise<void> {
    await this.database.source.query(OBSERVE, [JSON.stringify(observations)]);
  }

  async sidenotesOf(matchId: string): Promise<Sidenotes> {
    const { source } = this.database;
    const query = 'select kind, seat, node, at, ms from observations where match_id = $1 order by at, id';
    const starts = await source.query<{ id: string; at: number }[]>(NODE_STARTS, [matchId]);
    return {
      observations: await source.query(query, [matchId]),
      nodeStarts: new Map(starts.map(({ id, at }) => [id, at])),
    };
  }

  talkAround(matchId: string): Promise<Utterance[]> {
    return this.database.source.query(TALK, [matchId]);
  }

  /** In finished ranked matches. */
  async acquaintance(users: readonly [string, string]): Promise<Acquaintance> {
    const { source } = this.database;
    const rescues = [];
    for (const pair of [[...users], users.toReversed()]) {
      const rows = await source.query<{ matchId: string; seq: number; count: number }[]>(RESCUES, pair);
      rescues.push({ count: rows[0]?.count ?? 0, moments: rows.map(({ matchId, seq }) => ({ matchId, seq })) });
    }
    const shared = await source.query<{ count: number }[]>(SHARED_MATCHES, [...users]);
    return { users, sharedMatches: itemAt(shared, 0).count, rescues };
  }
}
