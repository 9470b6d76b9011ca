import type { OwnTable, Table } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { InvitationsService } from './invitations.service';

@Controller()
export class InvitationsController {
  constructor(private readonly invitations: InvitationsService) {}

  @Route('GET /me/tables')
  async tables({ caller }: RouteCall<'GET /me/tables'>): Promise<{ tables: OwnTable[] }> {
    return { tables: await this.invitations.tablesOf(caller) };
  }

  @Route('POST /tables/:id/invitations')
  send({ caller, params, body }: RouteCall<'POST /tables/:id/invitations'>): Promise<void> {
    return this.invitations.send(caller, params.id, () => body().name);
  }

  @Route('POST /me/invitations/:table/acceptance')
  accept({ caller, params }: RouteCall<'POST /me/invitations/:table/acceptance'>): Promise<Table> {
    return this.invitations.accept(caller, params.table);
  }

  @Route('DELETE /me/invitations/:table')
  decline({ caller, params }: RouteCall<'DELETE /me/invitations/:table'>): Promise<void> {
    return this.invitations.dismiss(caller, params.table);
  }
}
