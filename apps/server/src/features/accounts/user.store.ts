import {
  Database,
  isOutage,
  type Prepared,
  prepared,
  queryAhead,
  queryPrepared,
  type ReadByKey,
  readByKey,
} from '@crumbtrail/postgres';
import type { User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { SESSION_USE_INTERVAL_MS, type SessionLookup } from '../../platform/auth/authenticator';
import type { Permissions } from '../../platform/auth/caller';
import { SessionRow, UserRow } from './accounts.entities';

export type NewSession = Pick<SessionRow, 'id' | 'tokenHash'>;

const ENDED_AT_ONCE = 100;

const BY_SESSION = prepared(`
  select users.id, name, name_key is not null as account, avatar, role, used_at as "usedAt", (
    select coalesce(json_object_agg(kind, until), '{}') from (
      select kind, max(until) as until from measures where user_id = users.id and until > $2 and reversed_at is null group by kind
    ) in_force
  ) as sanctions
  from sessions join users on users.id = user_id where token_hash = $1`);

const NOTE_USE = prepared(
  'with noted as (update sessions set used_at = $2 where token_hash = $1 returning id) select from noted',
);

const END_UNUSED = `
  delete from sessions where token_hash = any(array(
    select token_hash from sessions where used_at < $1 order by used_at limit ${ENDED_AT_ONCE} for update skip locked
  ))`;

const USERS = 'select id, name, name_key is not null as account, avatar from users';

/** The subquery hides how many ids there are. For a league's hundreds, the planner would scan every user. */
const BY_IDS = prepared(`${USERS} where id = any(array(select unnest($1::text[])))`);

/** Users, guests included, and their sessions. */
@Injectable()
export class UserStore implements SessionLookup {
  private readonly byId: ReadByKey<User>;

  constructor(private readonly database: Database) {
    this.byId = readByKey(database.source, `${USERS} where id = asked.key`);
  }

  async addGuest({ id, name, avatar }: User, session: NewSession): Promise<void> {
    const createdAt = Date.now();
    await this.database.source.transaction(async (manager) => {
      await manager.insert(UserRow, { id, name, avatar, createdAt });
      await manager.insert(SessionRow, sessionRow(id, session));
    });
  }

  async bySession(tokenHash: string, isForMove = false): Promise<(User & Permissions) | null> {
    const [{ source }, values] = [this.database, [tokenHash, Date.now()]];
    const query = <Row extends object>(statement: Prepared): Promise<Row[]> =>
      (isForMove ? queryAhead : queryPrepared)<Row>(source, statement, values);
    const [found] = await query<User & Permissions & { usedAt: number }>(BY_SESSION);
    if (!found) return null;
    const { usedAt, ...user } = found;
    if (Date.now() - usedAt < SESSION_USE_INTERVAL_MS) return user;
    try {
      // Awaited, so that a guest who is let in cannot be cleared under their request.
      return (await query(NOTE_USE)).length > 0 ? user : null;
    } catch (error) {
      // A database that cannot be written still serves reads.
      if (isOutage(error)) return user;
      throw error;
    }
  }

  /** True if more may be left. */
  async endSomeUnusedSince(time: number): Promise<boolean> {
    const [, count] = await this.database.source.query<[unknown[], number]>(END_UNUSED, [time]);
    return count === ENDED_AT_ONCE;
  }

  sessionsOf(userId: string): Promise<SessionRow[]> {
    return this.database.source.manager.find(SessionRow, { where: { userId }, order: { createdAt: 'DESC' } });
  }

  /** Whether there was any to end. */
  async endSessions(
    userId: string,
    which: { id: string } | { tokenHash: string } | { except: string },
  ): Promise<boolean> {
    const where = 'except' in which ? { tokenHash: Not(which.except) } : which;
    const { affected } = await this.database.source.manager.delete(SessionRow, { userId, ...where });
    return Boolean(affected);
  }

  async renameGuest({ id, name }: User): Promise<void> {
    await this.database.source.manager.update(UserRow, { id, nameKey: IsNull(), name: Not('') }, { name });
  }

  async setAvatar({ id, avatar }: User): Promise<void> {
    await this.database.source.manager.update(UserRow, { id, name: Not('') }, { avatar });
  }

  async byIds(ids: readonly string[]): Promise<Map<string, User>> {
    const [first] = ids;
    if (first === undefined) return new Map();
    const rows = await (ids.length === 1 ? this.byId(first) : queryPrepared<User>(this.database.source, BY_IDS, [ids]));
    return new Map(rows.map((user) => [user.id, user]));
  }
}

export function sessionRow(userId: string, session: NewSession): SessionRow {
  const now = Date.now();
  return { ...session, userId, createdAt: now, usedAt: now };
}
