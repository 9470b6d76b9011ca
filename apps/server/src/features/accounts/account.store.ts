import { type Alongside, Database } from '@crumbtrail/postgres';
import { randomAvatar, type Role, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { IsNull, Not, QueryFailedError } from 'typeorm';
import { AdminInvitationRow, SessionRow, UserRow } from './accounts.entities';
import { isNameTaken, reserveNames } from './name.store';
import { type NewSession, sessionRow } from './user.store';

const UNIQUE_VIOLATION = '23505';
const SESSIONS_KEPT = 50;

const DROP_OLD_SESSIONS = `
  delete from sessions where token_hash in (
    select token_hash from sessions where user_id = $1 order by created_at desc offset ${SESSIONS_KEPT}
  )`;

export interface Secrets {
  readonly passwordHash: string;
  readonly recoveryHash: string;
}

export interface Account extends Secrets {
  readonly user: User;
  readonly createdAt: number;
}

@Injectable()
export class AccountStore {
  constructor(private readonly database: Database) {}

  /**
   * Makes an account out of the guest with this id, whose sessions end and whose avatar stays, or else makes a new user.
   * Null if the name is taken. `admit` may throw, to refuse it.
   */
  async create(
    account: Secrets & { id: string; name: string; nameKey: string; role?: Role },
    session: NewSession,
    admit?: Alongside,
  ): Promise<User | null> {
    const { id, ...fields } = account;

    const createdAt = Date.now();
    try {
      return await this.database.source.transaction(async (manager) => {
        if (await isNameTaken(manager, account.name)) return null;
        const { affected } = await manager.update(UserRow, { id, nameKey: IsNull(), name: Not('') }, fields);
        if (!affected) await manager.insert(UserRow, { ...account, avatar: randomAvatar(), createdAt });
        await admit?.(manager);
        await reserveNames(manager, [{ id, names: [account.name] }]);
        await manager.delete(SessionRow, { userId: id });
        await manager.insert(SessionRow, sessionRow(id, session));
        return accountIn(await manager.findOneByOrFail(UserRow, { id }));
      });
    } catch (error) {
      if (error instanceof QueryFailedError && 'code' in error && error.code === UNIQUE_VIOLATION) return null;
      throw error;
    }
  }

  async find(where: { id: string } | { nameKey: string }): Promise<Account | null> {
    const row = await this.database.source.manager.findOneBy(UserRow, where);
    if (!row?.passwordHash || !row.recoveryHash) return null;
    return {
      user: accountIn(row),
      passwordHash: row.passwordHash,
      recoveryHash: row.recoveryHash,
      createdAt: row.createdAt,
    };
  }

  /** The account that had this name until a moderator reset it. It still signs them in, and nobody else can take it. */
  async formerlyNamed(nameKey: string): Promise<Account | null> {
    const query = 'select user_id as id from measures where former_key = $1';
    const [former] = await this.database.source.query<{ id: string }[]>(query, [nameKey]);
    return former ? this.find({ id: former.id }) : null;
  }

  hasAdmin(): Promise<boolean> {
    return this.database.source.manager.existsBy(UserRow, { role: 'admin' });
  }

  async inviteAdmin(codeHash: string): Promise<void> {
    await this.database.source.manager.insert(AdminInvitationRow, { codeHash });
  }

  isAdminInvited(codeHash: string): Promise<boolean> {
    return this.database.source.manager.existsBy(AdminInvitationRow, { codeHash });
  }

  /** Replaces the secrets with no proof of the old ones, and ends every session. False if the account is gone. */
  reset(id: string, secrets: Secrets): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      const { affected } = await manager.update(UserRow, { id, nameKey: Not(IsNull()) }, secrets);
      await manager.delete(SessionRow, { userId: id });
      return Boolean(affected);
    });
  }

  /** As {@link reset}, and then signs them in. `authorise` must lock the account's row, or throw. */
  resetAndSignIn(id: string, secrets: Secrets, session: NewSession, authorise: Alongside): Promise<User> {
    return this.database.source.transaction(async (manager) => {
      await authorise(manager);
      await manager.update(UserRow, { id }, secrets);
      await manager.delete(SessionRow, { userId: id });
      await manager.insert(SessionRow, sessionRow(id, session));
      return accountIn(await manager.findOneByOrFail(UserRow, { id }));
    });
  }

  /**
   * Acts on a secret that the caller has proved. False, with nothing changed, if the account's secrets are no longer as
   * they were read: so a recovery code works once, and a sign-in cannot outlive a change of password that it raced.
   */
  updateIfUnchanged(
    { user, passwordHash, recoveryHash }: Account,
    change: { secrets?: Partial<Secrets>; endSessionsExcept?: string; session?: NewSession },
  ): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      const { affected } = await manager.update(
        UserRow,
        { id: user.id, passwordHash, recoveryHash },
        { passwordHash, ...change.secrets },
      );
      if (!affected) return false;
      if (change.endSessionsExcept)
        await manager.delete(SessionRow, { userId: user.id, tokenHash: Not(change.endSessionsExcept) });
      if (change.session) await manager.insert(SessionRow, sessionRow(user.id, change.session));
      await manager.query(DROP_OLD_SESSIONS, [user.id]);
      return true;
    });
  }
}

function accountIn({ id, name, avatar }: UserRow): User {
  return { id, name, account: true, avatar };
}
