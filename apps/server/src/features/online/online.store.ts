import { itemAt } from '@crumbtrail/engine';
import { Database, movedSince } from '@crumbtrail/postgres';
import type { OnlinePlayer } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { holdUsers } from '../accounts/user-locks';

/** An untimed match can lie unfinished for days. After this long with no move, its players are not counted as playing. */
const STILL_PLAYING_MS = 5 * 60 * 1000;

/** The ids go through an array, or the planner would scan every user, everyone who hides and every measure. */
const IS_ONLINE = '= any(array(select user_id from online_accounts where node = any($1)))';

const PEOPLE = `
  select id, name, avatar, id in (select user_id from queue_entries) as "isQueued" from users
  where id ${IS_ONLINE} and name_key is not null
    and id not in (select user_id from hidden_accounts where user_id ${IS_ONLINE})
    and id not in (
      select user_id from measures where user_id ${IS_ONLINE} and kind = 'ban' and until > $2 and reversed_at is null
    )`;

const MOVING_MATCHES = `
  select id, table_id as "tableId", game, visibility = 'public' as "isPublic",
    array(select user_id from match_seats where match_id = id order by seat) as "userIds"
  from matches
  where id = any(${movedSince(`$2::bigint - ${STILL_PLAYING_MS}`)})
  order by started_at`;

/** A ready check counts as the queue and names no table, since its players must not learn who their rivals are. */
const GATHERING_TABLES = `
  select id as "tableId", game, array(select user_id from table_seats where table_id = id and not away) as "userIds"
  from tables where match_id is null and visibility = 'public' and ready_by is null
  order by touched_at`;

/**
 * Three lists, which the code joins. These tables fill faster than their statistics are taken, and a join planned for a
 * quiet hour reads every table once for each person.
 */
const EVERYONE = `
  select array(select to_json(person) from (${PEOPLE}) person) as people,
    array(select to_json(match) from (${MOVING_MATCHES}) match) as matches,
    array(select to_json(gathering) from (${GATHERING_TABLES}) gathering) as tables`;

const UPDATE = `
  with gone as (delete from online_accounts where node = $1 and user_id = any($3))
  insert into online_accounts select $1, unnest($2::text[]) on conflict do nothing`;

const REPLACE = `
  with gone as (delete from online_accounts where node = $1 and user_id <> all($2))
  insert into online_accounts select $1, unnest($2::text[]) on conflict do nothing`;

const FORGET_STOPPED_NODES = `
  delete from online_accounts where (node, user_id) in (
    select node, user_id from online_accounts
    where node <> $1 and node not in (select node from heartbeats) for update skip locked
  )`;

interface Place {
  readonly tableId: string;
  readonly game: string;
}

interface Seated {
  /** Null for a bot. */
  readonly userIds: readonly (string | null)[];
}

/** An account that is online, and where it has a seat. */
export interface Whereabouts extends Pick<OnlinePlayer, 'name' | 'avatar'> {
  readonly isQueued: boolean;
  readonly match: (Place & { readonly id: string; readonly seat: number; readonly isPublic: boolean }) | null;
  readonly gathering: Place | null;
}

/** Matches and tables are oldest first. */
interface Lists {
  readonly people: readonly (Omit<Whereabouts, 'match' | 'gathering'> & { readonly id: string })[];
  readonly matches: readonly (Place & Seated & { readonly id: string; readonly isPublic: boolean })[];
  readonly tables: readonly (Place & Seated)[];
}

@Injectable()
export class OnlineStore {
  constructor(private readonly database: Database) {}

  /** Those who may be shown, in no order. */
  async everyoneOn(nodes: readonly string[]): Promise<Whereabouts[]> {
    const { people, matches, tables } = itemAt(
      await this.database.source.query<Lists[]>(EVERYONE, [nodes, Date.now()]),
      0,
    );
    const playing = new Map(
      matches.flatMap(({ userIds, ...match }) => userIds.map((id, seat) => [id, { ...match, seat }] as const)),
    );
    const gathering = new Map(tables.flatMap(({ userIds, ...place }) => userIds.map((id) => [id, place] as const)));
    return people.map(({ id, ...person }) => ({
      ...person,
      match: playing.get(id) ?? null,
      gathering: gathering.get(id) ?? null,
    }));
  }

  async update(node: string, arrived: readonly string[], gone: readonly string[]): Promise<void> {
    await this.database.source.query(UPDATE, [node, arrived, gone]);
  }

  async replace(node: string, userIds: readonly string[]): Promise<void> {
    await this.database.source.query(REPLACE, [node, userIds]);
  }

  async countOn(node: string): Promise<number> {
    const query = 'select count(*) from online_accounts where node = $1';
    return (await this.database.source.query<{ count: number }[]>(query, [node]))[0]?.count ?? 0;
  }

  async forgetStoppedNodes(ownNode: string): Promise<void> {
    await this.database.source.query(FORGET_STOPPED_NODES, [ownNode]);
  }

  async isOnAny(nodes: readonly string[], userId: string): Promise<boolean> {
    const query = 'select from online_accounts where node = any($1) and user_id = $2';
    return (await this.database.source.query<unknown[]>(query, [nodes, userId])).length > 0;
  }

  async isHidden(userId: string): Promise<boolean> {
    const query = 'select from hidden_accounts where user_id = $1';
    return (await this.database.source.query<unknown[]>(query, [userId])).length > 0;
  }

  async setHidden(userId: string, isHidden: boolean): Promise<void> {
    const statement = isHidden
      ? 'insert into hidden_accounts values ($1) on conflict do nothing'
      : 'delete from hidden_accounts where user_id = $1';
    await this.database.source.transaction(async (manager) => {
      if (await holdUsers(manager, [userId])) await manager.query(statement, [userId]);
    });
  }
}
