import { type Alongside, Database, pageOf } from '@crumbtrail/postgres';
import type { Cursor, Invite, Page } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { InviteRow } from './accounts.entities';
import { lockUser } from './user-locks';

const PAGE_SIZE = 20;

/** `$1` is the time. An admin who loses the role cannot go on letting people in. */
const IS_OPEN = `expires_at > $1 and by_id in (select id from users where role = 'admin')`;

const OPEN_INVITES = `
  select id, note, (select name from users where id = by_id) as by, expires_at as "expiresAt" from sign_up_invites
  where ${IS_OPEN} and (expires_at, id) < ($2::bigint, $3) order by expires_at desc, id desc limit $4`;

/** Invites to sign up. */
@Injectable()
export class InviteStore {
  constructor(private readonly database: Database) {}

  /** False, with nothing stored, if its maker has `cap` open already. */
  add(invite: InviteRow, cap: number, log: Alongside): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, invite.byId))) return false;
      await manager.query('delete from sign_up_invites where by_id = $1 and expires_at <= $2', [
        invite.byId,
        Date.now(),
      ]);
      if ((await manager.countBy(InviteRow, { byId: invite.byId })) >= cap) return false;
      await manager.insert(InviteRow, invite);
      await log(manager);
      return true;
    });
  }

  page(after: Cursor): Promise<Page<Invite>> {
    const query = (limit: number): Promise<Invite[]> =>
      this.database.source.query(OPEN_INVITES, [Date.now(), ...after, limit]);
    return pageOf(PAGE_SIZE, query, ({ expiresAt, id }) => [expiresAt, id]);
  }

  /** Whether there was one. */
  remove(id: string, log: Alongside): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      const { affected } = await manager.delete(InviteRow, { id });
      if (affected) await log(manager);
      return Boolean(affected);
    });
  }

  async isOpen(codeHash: string): Promise<boolean> {
    const query = `select from sign_up_invites where ${IS_OPEN} and code_hash = $2`;
    return (await this.database.source.query<unknown[]>(query, [Date.now(), codeHash])).length > 0;
  }

  /** Of two sign-ups that race, the second waits for the first's transaction, and finds the row only if that failed. */
  async spend(manager: EntityManager, codeHash: string): Promise<boolean> {
    const query = `delete from sign_up_invites where ${IS_OPEN} and code_hash = $2`;
    const [, deleted] = await manager.query<[unknown[], number]>(query, [Date.now(), codeHash]);
    return deleted > 0;
  }
}
