import { itemAt } from '@crumbtrail/engine';
import { Database } from '@crumbtrail/postgres';
import type { Acquaintance, ComplaintSummary, Person, Utterance } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { personAt } from './person-sql';

const MAX_UTTERANCES = 3000;
const MOMENTS_SHOWN = 5;
const LAST_WORDS = 3;

/** What was said between the end of the table's previous match and the start of its next. */
const TALK = `
  with own as (
    select table_id,
      (select coalesce(max(ended_at), 0) from matches other where table_id = matches.table_id and started_at < matches.started_at) as since,
      (select min(started_at) from matches other where table_id = matches.table_id and started_at > matches.started_at) as until
    from matches where id = $1
  )
  select said.*, name, name_key is not null as account from (
    select case when audience_of is null then 'table' else 'audience' end as "where", id as "messageId", user_id as "userId",
      at, text, reaction, hidden_by is not null as "isHidden"
    from messages join own using (table_id)
    where coalesce(audience_of = $1, at >= since and at <= coalesce(until, at))
    union all
    select 'remark', null, user_id, at, text, null, hidden_by is not null
    from remarks join match_seats using (match_id, seat) where match_id = $1 and text is not null
  ) said join users on users.id = "userId"`;

const LAST_SAID = `
  select ${personAt('"userId"')} as user, text from (
    ${TALK} where text is not null and "userId" = any($2) order by at desc limit ${LAST_WORDS}
  ) latest order by at`;

const SEATED = `
  select seat, ${personAt('user_id')} as user from match_seats where match_id = $1 and user_id is not null order by seat`;

const SHARED_MATCHES = `
  select count(*) from match_seats one join match_seats other using (match_id)
  where one.user_id = $1 and other.user_id = $2 and one.result_number is not null`;

const RESCUES = `
  select match_id as "matchId", seq, count(*) over () from rescues where (by_id, of_id) = ($1, $2)
  order by at desc, seq desc limit ${MOMENTS_SHOWN}`;

/** What an audit shows beside the log: what was said, and how well the players know each other. */
@Injectable()
export class EvidenceStore {
  constructor(private readonly database: Database) {}

  talkAround(matchId: string): Promise<Utterance[]> {
    return this.database.source.query(`${TALK} order by at, "messageId" limit ${MAX_UTTERANCES}`, [matchId]);
  }

  lastSaidAround(matchId: string, userIds: readonly string[]): Promise<ComplaintSummary['said']> {
    return this.database.source.query(LAST_SAID, [matchId, userIds]);
  }

  peopleIn(matchId: string): Promise<{ seat: number; user: Person }[]> {
    return this.database.source.query(SEATED, [matchId]);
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
