import type { OwnDispute, OwnFindings, Page } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { DisputesService } from './disputes.service';

@Controller()
export class DisputesController {
  constructor(private readonly disputes: DisputesService) {}

  @Route('GET /matches/:id/findings/:seq')
  findings({ caller, params }: RouteCall<'GET /matches/:id/findings/:seq'>): Promise<OwnFindings> {
    return this.disputes.findings(caller, params.id, params.seq);
  }

  @Route('POST /matches/:id/disputes')
  async file({ caller, params, body }: RouteCall<'POST /matches/:id/disputes'>): Promise<{ id: string }> {
    return { id: await this.disputes.file(caller, params.id, body) };
  }

  @Route('GET /me/disputes')
  listOwn({ caller, query }: RouteCall<'GET /me/disputes'>): Promise<Page<OwnDispute>> {
    return this.disputes.filedBy(caller, query.after);
  }
}
