import { Database, type ReadByKey, readByKey } from '@crumbtrail/postgres';
import type { Role, StaffMember } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { logAction } from './moderation-log.store';

@Injectable()
export class StaffStore {
  private readonly rolesOf: ReadByKey<{ role: Role }>;

  constructor(private readonly database: Database) {
    this.rolesOf = readByKey(database.source, `select role from users where id = asked.key and name <> ''`);
  }

  list(): Promise<StaffMember[]> {
    return this.database.source.query(`select name, role from users where role <> 'player' order by role, name_key`);
  }

  async roleOf(userId: string): Promise<Role | null> {
    return (await this.rolesOf(userId))[0]?.role ?? null;
  }

  /** False, with nothing changed, if that would leave the site with no admin. */
  setRole(userId: string, role: Role, byId: string): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (role !== 'admin' && (await isLastAdmin(manager, userId))) return false;
      await manager.query('update users set role = $2 where id = $1 and name_key is not null', [userId, role]);
      await logAction(manager, byId, 'set-role', { user: userId, role });
      return true;
    });
  }
}

/** Admins are locked until the transaction ends, so that two cannot each step down in the belief that the other stays. */
async function isLastAdmin(manager: EntityManager, userId: string): Promise<boolean> {
  const admins = await manager.query<{ id: string }[]>(
    `select id from users where role = 'admin' order by id for no key update`,
  );
  return admins.length === 1 && admins[0]?.id === userId;
}
