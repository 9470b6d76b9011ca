import type { Role } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Refused } from '../../platform/refused';
import { StaffStore } from './staff.store';

@Injectable()
export class StaffService {
  constructor(
    private readonly store: StaffStore,
    private readonly changes: Changes,
  ) {}

  async roleOf(userId: string): Promise<Role> {
    return (await this.store.roleOf(userId)) ?? 'player';
  }

  async setRole(userId: string, role: Role, byId: string): Promise<void> {
    if (!(await this.store.setRole(userId, role, byId)))
      throw new Refused('last-admin', 'Make somebody else an admin first.');
    this.changes.announce(`me ${userId}`);
  }
}
