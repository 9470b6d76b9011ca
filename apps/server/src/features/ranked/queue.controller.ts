import type { QueueStatus } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { gameNamed } from '../../platform/games';
import { Route, type RouteCall } from '../../platform/http/route';
import { QueuePresence } from './queue-presence';
import { QueueService } from './queue.service';

@Controller()
export class QueueController {
  constructor(
    private readonly queue: QueueService,
    private readonly presence: QueuePresence,
  ) {}

  @Route('POST /queue')
  join({ caller, body }: RouteCall<'POST /queue'>): Promise<QueueStatus> {
    return this.queue.join(caller, body());
  }

  @Route('GET /queue')
  status({ caller }: RouteCall<'GET /queue'>): Promise<QueueStatus> {
    this.presence.note(caller.id);
    return this.queue.status(caller);
  }

  @Route('DELETE /queue')
  async leave({ caller, body }: RouteCall<'DELETE /queue'>): Promise<void> {
    const { game } = body();
    await (game === undefined
      ? this.queue.leave(caller, 'declined')
      : this.queue.leaveGame(caller, gameNamed(game).id));
  }
}
