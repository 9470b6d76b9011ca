import type { Role, Sanction, User } from '@crumbtrail/protocol';
import { type EntityManager, IsNull, Not } from 'typeorm';
import type { Database } from './database';
import { SessionRow, UserRow } from './entities';

export type NewSession = Pick<SessionRow, 'id' | 'tokenHash'>;

/** What a person may do beyond playing, and what they may not. */
export interface Powers {
  readonly role: Role;
  /** When each that is in force ends. */
  readonly sanctions: Readonly<Partial<Record<Sanction, number>>>;
}

const BY_SESSION = `
  select users.id, name, name_key is not null as account, role, (
    select coalesce(json_object_agg(kind, until), '{}') from (
      select kind, max(until) as until from measures where user_id = users.id and until > $2 and reversed_at is null group by kind
    ) in_force
  ) as sanctions
  from sessions join users on users.id = user_id where token_hash = $1`;

const BY_IDS = 'select id, name, name_key is not null as account from users where id = any($1)';

/** Everyone, guests included, and their sessions. */
export class PeopleStore {
  constructor(private readonly database: Database) {}

  async addGuest({ id, name }: User, session: NewSession): Promise<void> {
    const createdAt = Date.now();
    await this.database.source.transaction(async (manager) => {
      await manager.insert(UserRow, { id, name, createdAt });
      await manager.insert(SessionRow, { ...session, userId: id, createdAt });
    });
  }

  async bySession(tokenHash: string): Promise<(User & Powers) | null> {
    return (await this.database.source.query<(User & Powers)[]>(BY_SESSION, [tokenHash, Date.now()]))[0] ?? null;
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

  async byIds(ids: readonly string[]): Promise<Map<string, User>> {
    const rows = ids.length > 0 ? await this.database.source.query<User[]>(BY_IDS, [ids]) : [];
    return new Map(rows.map((user) => [user.id, user]));
  }
}

/**
 * Holds off these people's erasure until the transaction ends, so that it cannot miss words that are being stored. False if
 * it has already come for any of them.
 */
export async function holdPeople(manager: EntityManager, ids: readonly string[]): Promise<boolean> {
  const query = "select from users where id = any($1) and name <> '' order by id for share";
  return (await manager.query<unknown[]>(query, [ids])).length === new Set(ids).size;
}

export function userOf({ id, name, nameKey }: UserRow): User {
  return { id, name, account: nameKey !== null };
}
