import { Database, type ReadByKey, readByKey } from '@crumbtrail/postgres';
import type { OwnTable } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { holdUsers } from '../accounts/user-locks';

/** Enough that a few which have gone stale do not crowd out one that stands. */
const MOST_READ = 20;

const IS_SAME =
  '(sent.table_id, sent.last_match_id) is not distinct from ($3::text, $4::text) and sent.until > $5::bigint';

const STANDS = `select from table_invitations sent where to_id = $1 and from_id = $2 and ${IS_SAME}`;

const SEND = `
  insert into table_invitations as sent values ($1, $2, $3, $4, $6, false)
  on conflict (to_id, from_id) do update set table_id = $3, last_match_id = $4, until = $6, is_answered = false
  where not (${IS_SAME})`;

const UNANSWERED = `
  select to_id as "toId", from_id as "fromId", table_id as "tableId", last_match_id as "lastMatchId", until
  from table_invitations where to_id = asked.key and until > $2 and not is_answered order by until, from_id limit ${MOST_READ}`;

const FORGET = `
  delete from table_invitations where (to_id, from_id) in (
    select to_id, from_id from table_invitations where until < $1 for update skip locked
  )`;

const WITH_ROOM = `
  select id, game from tables join table_seats own on own.table_id = id
  where user_id = $1 and match_id is null and ready_by is null
    and seat_count > (select count(*) from table_seats where table_id = id)
  order by touched_at desc limit 10`;

export interface StoredInvitation {
  readonly toId: string;
  readonly fromId: string;
  readonly tableId: string;
  readonly lastMatchId: string | null;
  readonly until: number;
}

@Injectable()
export class InvitationStore {
  /** Oldest first. */
  readonly unansweredBy: ReadByKey<StoredInvitation>;

  constructor(private readonly database: Database) {
    this.unansweredBy = readByKey(database.source, UNANSWERED, () => [Date.now()]);
  }

  /** Whether the same one was sent before and has not lapsed, answered or not. */
  async isRepeat(invitation: StoredInvitation): Promise<boolean> {
    return (await this.database.source.query<unknown[]>(STANDS, valuesOf(invitation))).length > 0;
  }

  /** It takes the place of any other between these two. A repeat changes nothing. */
  async add(invitation: StoredInvitation): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      if (await holdUsers(manager, [invitation.toId, invitation.fromId]))
        await manager.query(SEND, [...valuesOf(invitation), invitation.until]);
    });
  }

  async markAnswered(userId: string, tableId: string): Promise<void> {
    const statement = 'update table_invitations set is_answered = true where to_id = $1 and table_id = $2';
    await this.database.source.query(statement, [userId, tableId]);
  }

  async forgetLapsed(): Promise<void> {
    await this.database.source.query(FORGET, [Date.now()]);
  }

  async invitedBy(userId: string): Promise<string[]> {
    const query = 'select to_id as id from table_invitations where from_id = $1';
    return (await this.database.source.query<{ id: string }[]>(query, [userId])).map(({ id }) => id);
  }

  tablesWithRoom(userId: string): Promise<OwnTable[]> {
    return this.database.source.query(WITH_ROOM, [userId]);
  }
}

function valuesOf({ toId, fromId, tableId, lastMatchId }: StoredInvitation): unknown[] {
  return [toId, fromId, tableId, lastMatchId, Date.now()];
}
