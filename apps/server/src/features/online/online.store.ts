import { Database } from '@crumbtrail/postgres';
import type { OnlinePlayer } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { holdUsers } from '../accounts/user-locks';

/** An untimed match can lie unfinished for days. After this long with no move, its players are not counted as playing. */
const STILL_PLAYING_MS = 5 * 60 * 1000;

/**
 * A ready check counts as the queue and names no table, since its players must not learn who their rivals are. The ids
 * go through an array, or with thousands online the planner would scan every user.
 */
const EVERYONE = `
  select name, avatar, exists (select from queue_entries where user_id = users.id) as "isQueued", (
    select json_build_object('id', matches.id, 'seat', seat, 'tableId', table_id, 'game', matches.game, 'isPublic', visibility = 'public')
    from match_seats own join matches on matches.id = match_id
    where user_id = users.id and place is null and ended_at is null
      and (select at from commits where match_id = matches.id order by number desc limit 1) > $2::bigint - ${STILL_PLAYING_MS}
    order by own.started_at desc limit 1
  ) as match, (
    select json_build_object('tableId', table_id, 'game', game) from table_seats join tables on tables.id = table_id
    where user_id = users.id and match_id is null and visibility = 'public' and ready_by is null and not away
    order by touched_at desc limit 1
  ) as gathering
  from users
  where id = any(array(select user_id from online_accounts where node = any($1))) and name_key is not null
    and not exists (select from hidden_accounts where user_id = users.id)
    and not exists (select from measures where user_id = users.id and kind = 'ban' and until > $2 and reversed_at is null)`;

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

/** An account that is online, and where it has a seat. */
export interface Whereabouts extends Pick<OnlinePlayer, 'name' | 'avatar'> {
  readonly isQueued: boolean;
  readonly match: (Place & { readonly id: string; readonly seat: number; readonly isPublic: boolean }) | null;
  readonly gathering: Place | null;
}

@Injectable()
export class OnlineStore {
  constructor(private readonly database: Database) {}

  /** Those who may be shown, in no order. */
  everyoneOn(nodes: readonly string[]): Promise<Whereabouts[]> {
    return this.database.source.query(EVERYONE, [nodes, Date.now()]);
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
