import { type Database, NOW, prepared, queryPrepared } from '@crumbtrail/postgres';

const KEPT_MS = 60_000;
/** Deleting old bulletins scans them all, and a busy site keeps thousands. */
const POSTS_BETWEEN_FORGETTING = 100;

/** A row that was lost comes back with no audience, under a version that no node has. */
const BEAT = prepared(`
  with beat as (
    insert into heartbeats values ($1, $2, ${NOW}, $3, case when $5::json is null then -1 else $4::integer end, coalesce($5::json, '{}'))
    on conflict (node) do update set seen_at = excluded.seen_at, is_on_kafka = $3, audience_version = $4,
      audience = coalesce($5::json, heartbeats.audience)
  ), forgotten as (
    delete from heartbeats where node in (
      select node from heartbeats where node <> $1 and seen_at < ${NOW} - ${KEPT_MS} for update skip locked
    )
  )
  select node, started_at as "startedAt", seen_at as "seenAt", ${NOW} - seen_at as "ageMs", is_on_kafka as "isOnKafka",
    audience_version as "audienceVersion",
    case when node <> $1 and audience_version is distinct from ($6::json ->> node)::integer then audience end as audience
  from heartbeats where seen_at > ${NOW} - $7::integer order by started_at, node`);

const POST = prepared(`insert into bulletins values ($1, $2, ${NOW}, $3)`);

const FORGET = `
  delete from bulletins where (node, number) in (
    select node, number from bulletins where at < ${NOW} - ${KEPT_MS} for update skip locked
  )`;

/** A node posts one at a time, so a cursor for each node skips none. It steps through the key, and reads no old bulletin. */
const UNREAD = prepared(`
  with recursive posters (poster) as (
    select min(node) from bulletins
    union all select (select min(node) from bulletins where node > poster) from posters where poster is not null
  )
  select unread.* from posters, lateral (
    select node, number, changes from bulletins
    where node = poster and number > coalesce(($2::json ->> poster)::integer, 0) order by number
  ) unread
  where poster <> $1 order by number`);

/** Who watches each match through one node. */
export type NodeAudience = Readonly<
  Record<string, { readonly isPublic: boolean; readonly users: readonly string[]; readonly strangers: number }>
>;

export interface Heartbeat {
  readonly node: string;
  readonly startedAt: number;
  readonly seenAt: number;
  readonly ageMs: number;
  readonly isOnKafka: boolean;
  readonly audienceVersion: number;
  /** Null where the other side has this version already. */
  readonly audience: NodeAudience | null;
}

export interface Bulletin {
  readonly node: string;
  /** Counts from 1 for each node. */
  readonly number: number;
  readonly changes: readonly string[];
}

/** What nodes tell one another through the database. */
export class NodeStore {
  constructor(private readonly database: Database) {}

  /** Returns the heartbeats of the last `withinMs`, as they were before this one. */
  beat(
    own: Omit<Heartbeat, 'seenAt' | 'ageMs'>,
    knownVersions: Record<string, number>,
    withinMs: number,
  ): Promise<Heartbeat[]> {
    const { node, startedAt, isOnKafka, audienceVersion, audience } = own;
    const values = [node, startedAt, isOnKafka, audienceVersion, audience && JSON.stringify(audience)];
    return queryPrepared(this.database.source, BEAT, [...values, JSON.stringify(knownVersions), withinMs]);
  }

  async leave(node: string): Promise<void> {
    await this.database.source.query('delete from heartbeats where node = $1', [node]);
  }

  async post({ node, number, changes }: Bulletin): Promise<void> {
    if (number % POSTS_BETWEEN_FORGETTING === 1) await this.database.source.query(FORGET);
    await queryPrepared(this.database.source, POST, [node, number, JSON.stringify(changes)]);
  }

  unread(reader: string, lastRead: Record<string, number>): Promise<Bulletin[]> {
    return queryPrepared(this.database.source, UNREAD, [reader, JSON.stringify(lastRead)]);
  }
}
