import type { User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { MatchesService } from '../matches/matches.service';
import { QueueService } from '../ranked/queue.service';
import { TablesService } from '../tables/tables.service';

type Listener = (userId: string, which: 'all' | 'rated') => Promise<void>;

@Injectable()
export class LeavingService {
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly queue: QueueService,
    private readonly tables: TablesService,
    private readonly matches: MatchesService,
  ) {}

  /** For a feature that could seat a user later. It is called first. */
  onLeave(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** For a user who is erased or banned, so that nobody waits for them. Matches come last, since the others can deal one. */
  async leaveEverything(user: User): Promise<void> {
    for (const listener of this.listeners) await listener(user.id, 'all');
    await this.queue.leave(user);
    await this.tables.leaveAll(user.id);
    for (const { match, seat } of await this.matches.seatsOf(user.id, null)) await match.request(seat, 'leave');
  }

  /** For a user who is barred. A match that has begun is theirs to finish. */
  async leaveRatedPlay(user: User): Promise<void> {
    for (const listener of this.listeners) await listener(user.id, 'rated');
    await this.queue.leave(user);
    await this.tables.leaveAll(user.id, 'rated');
  }
}
