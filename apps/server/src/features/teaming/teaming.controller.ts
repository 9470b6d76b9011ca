import type { Teaming } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { ModeratorAccess } from '../moderation/moderator-access';
import { TeamingService } from './teaming.service';

@Controller()
export class TeamingController {
  constructor(
    private readonly teaming: TeamingService,
    private readonly access: ModeratorAccess,
  ) {}

  /** A call that only reports progress shows nothing, so it is not logged. */
  @Route('GET /pairs/:one/:other/teaming')
  async compare({ caller, params: { one, other } }: RouteCall<'GET /pairs/:one/:other/teaming'>): Promise<Teaming> {
    await this.access.forPair(caller, one, other);
    const teaming = await this.teaming.between(one, other, caller.id);
    if (teaming.evidence) await this.access.openPair(caller, one, other);
    return teaming;
  }
}
