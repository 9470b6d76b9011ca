import type { LogEntry, Page, StaffMember } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { AccountsService } from '../accounts/accounts.service';
import { ModerationLogStore } from './moderation-log.store';
import { StaffService } from './staff.service';
import { StaffStore } from './staff.store';

@Controller()
export class StaffController {
  constructor(
    private readonly staff: StaffService,
    private readonly store: StaffStore,
    private readonly log: ModerationLogStore,
    private readonly accounts: AccountsService,
  ) {}

  @Route('GET /staff')
  async list({ caller }: RouteCall<'GET /staff'>): Promise<{ staff: StaffMember[] }> {
    await this.log.logView(caller.id, 'list-staff');
    return { staff: await this.store.list() };
  }

  @Route('PUT /players/:name/role')
  async setRole({ caller, params, body }: RouteCall<'PUT /players/:name/role'>): Promise<StaffMember> {
    const { role } = body();
    const { user } = await this.accounts.mustBeNamed(params.name);
    await this.staff.setRole(user.id, role, caller.id);
    return { name: user.name, role };
  }

  @Route('GET /moderation-log')
  async readLog({ caller, query }: RouteCall<'GET /moderation-log'>): Promise<Page<LogEntry>> {
    await this.log.logView(caller.id, 'list-log');
    const account = query.name === undefined ? undefined : await this.accounts.named(query.name);
    if (account === null) return { items: [], next: null };
    return this.log.page(query.after, { actions: query.action, userId: account?.user.id });
  }
}
