import type { Invite, Page, RouteAnswer } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { InvitesService } from '../accounts/invites.service';
import { logEntry } from '../moderation/moderation-log';

@Controller()
export class InvitesController {
  constructor(private readonly invites: InvitesService) {}

  @Route('POST /invites')
  make({ caller, body }: RouteCall<'POST /invites'>): Promise<RouteAnswer<'POST /invites'>> {
    return this.invites.make(caller, body().note ?? '', (invite) => logEntry(caller.id, 'make-invite', { invite }));
  }

  @Route('GET /invites')
  list({ query }: RouteCall<'GET /invites'>): Promise<Page<Invite>> {
    return this.invites.list(query.after);
  }

  @Route('DELETE /invites/:id')
  revoke({ caller, params: { id } }: RouteCall<'DELETE /invites/:id'>): Promise<void> {
    return this.invites.revoke(id, logEntry(caller.id, 'revoke-invite', { invite: id }));
  }
}
