import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { holdUsers } from '../accounts/user-locks';
import { logEntry } from '../moderation/moderation-log';

export interface ResetLink {
  readonly userId: string;
  readonly byId: string;
  readonly codeHash: string;
  readonly expiresAt: number;
}

/** Of the user named `owner`. A link is tied to it, so that every way of changing a password voids the link. */
const PASSWORD_DIGEST = `encode(sha256(convert_to(owner.password_hash, 'UTF8')), 'hex')`;

const PUT = `
  insert into reset_links (user_id, by_id, code_hash, expires_at, password_digest)
  select id, $2, $3, $4, ${PASSWORD_DIGEST} from users owner where id = $1
  on conflict (user_id) do update set by_id = $2, code_hash = $3, expires_at = $4, password_digest = excluded.password_digest`;

const SPEND = `
  delete from reset_links using users owner where code_hash = $1 and owner.id = user_id and password_digest = ${PASSWORD_DIGEST}`;

/** A link works only while its maker could still make it. */
const WORKING = `
  select user_id as "userId", by_id as "byId", code_hash as "codeHash", expires_at as "expiresAt", owner.name
  from reset_links join users owner on owner.id = user_id join users maker on maker.id = by_id
  where code_hash = $1 and expires_at > $2 and maker.role = 'admin' and owner.role <> 'admin'
    and password_digest = ${PASSWORD_DIGEST}`;

/** Links that set a password. An account has one at most. */
@Injectable()
export class ResetLinkStore {
  constructor(private readonly database: Database) {}

  /** False if either of them has been erased. */
  put({ userId, byId, codeHash, expiresAt }: ResetLink): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      // One at a time and the admin first, as a change of role locks them.
      if (!(await holdUsers(manager, [byId])) || !(await holdUsers(manager, [userId]))) return false;
      await manager.query(PUT, [userId, byId, codeHash, expiresAt]);
      await logEntry(byId, 'make-reset-link', { user: userId })(manager);
      return true;
    });
  }

  async find(codeHash: string): Promise<(ResetLink & { name: string }) | null> {
    const [link = null] = await this.database.source.query<(ResetLink & { name: string })[]>(WORKING, [
      codeHash,
      Date.now(),
    ]);
    return link;
  }

  /** False if it no longer works. Otherwise neither role can change until the transaction ends. */
  async spend(manager: EntityManager, { userId, byId, codeHash }: ResetLink): Promise<boolean> {
    const finds = async (query: string, id: string): Promise<boolean> =>
      (await manager.query<unknown[]>(query, [id])).length > 0;
    if (!(await finds(`select from users where id = $1 and role = 'admin' for share`, byId))) return false;
    if (!(await finds(`select from users where id = $1 and role <> 'admin' for no key update`, userId))) return false;

    const [, deleted] = await manager.query<[unknown[], number]>(SPEND, [codeHash]);
    if (deleted > 0) await logEntry(userId, 'use-reset-link', { user: byId })(manager);
    return deleted > 0;
  }
}
