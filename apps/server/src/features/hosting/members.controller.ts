import type { Member, Page, RouteAnswer } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { MemberStore } from './member.store';
import { ResetLinksService } from './reset-links.service';

@Controller()
export class MembersController {
  constructor(
    private readonly members: MemberStore,
    private readonly resetLinks: ResetLinksService,
  ) {}

  @Route('GET /members')
  list({ caller, query }: RouteCall<'GET /members'>): Promise<Page<Member>> {
    return this.members.page(caller.id, query, query.after);
  }

  @Route('POST /players/:name/reset-link')
  makeResetLink({
    caller,
    params,
  }: RouteCall<'POST /players/:name/reset-link'>): Promise<RouteAnswer<'POST /players/:name/reset-link'>> {
    return this.resetLinks.make(caller, params.name);
  }

  @Route('POST /password-resets/lookup')
  async lookUpResetLink({ body }: RouteCall<'POST /password-resets/lookup'>): Promise<{ name: string }> {
    return { name: await this.resetLinks.nameFor(body().code) };
  }
}
