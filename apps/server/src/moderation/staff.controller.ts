import { ModerationLogStore, StaffStore } from '@crumbtrail/postgres';
import { API_ROOT, type LogEntry, type Page, roleRequest, type StaffMember, type User } from '@crumbtrail/protocol';
import { Controller, Get, Param, Put, Query, UseGuards } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { CallerGuard, Staff } from '../accounts/caller.guard';
import { Changes } from '../changes';
import { JsonBody, type Reader } from '../http/input';
import { cursorFrom, Refused } from '../refused';

/** How admins watch over the moderators. */
@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class StaffController {
  constructor(
    private readonly staff: StaffStore,
    private readonly log: ModerationLogStore,
    private readonly accounts: Accounts,
    private readonly changes: Changes,
  ) {}

  @Get('staff')
  async list(@Staff('admin') caller: User): Promise<{ staff: StaffMember[] }> {
    await this.log.noteLook(caller.id, 'list-staff');
    return { staff: await this.staff.list() };
  }

  @Put('players/:name/role')
  async setRole(
    @Staff('admin') caller: User,
    @Param('name') name: string,
    @JsonBody(roleRequest) body: Reader<typeof roleRequest>,
  ): Promise<StaffMember> {
    const { role } = body();
    const { user } = await this.accounts.mustBeNamed(name);
    if (!(await this.staff.setRole(user.id, role, caller.id)))
      throw new Refused('last-admin', 'Make somebody else an admin first.');
    this.changes.announce(`me ${user.id}`);
    return { name: user.name, role };
  }

  @Get('moderation-log')
  async read(@Staff('admin') caller: User, @Query('after') after: unknown): Promise<Page<LogEntry>> {
    const cursor = cursorFrom(after);
    await this.log.noteLook(caller.id, 'list-log');
    return this.log.page(cursor);
  }
}
