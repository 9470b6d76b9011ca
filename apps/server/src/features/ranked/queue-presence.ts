import { WallClock } from '@crumbtrail/match';
import { Database } from '@crumbtrail/postgres';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/periodic-task';
import { ConnectedAccounts } from '../../platform/socket/connected-accounts';
import { arePeopleReconnecting } from '../../platform/socket/reconnecting';
import { QueueService } from './queue.service';
import { QueueStore } from './queue.store';

const CHECK_INTERVAL_MS = 5000;
/** Long enough to switch to another app and call a friend. */
const GONE_AFTER_MS = 5 * 60 * 1000;

/** Drops those who have closed the page, so that nobody is called to play with someone who is not there. */
@Injectable()
export class QueuePresence implements OnModuleInit, OnModuleDestroy {
  private readonly asked = new Set<string>();
  private readonly checking = new PeriodicTask(CHECK_INTERVAL_MS, () => this.check());

  constructor(
    private readonly store: QueueStore,
    private readonly queue: QueueService,
    private readonly connected: ConnectedAccounts,
    private readonly database: Database,
    private readonly wallClock: WallClock,
  ) {}

  onModuleInit(): void {
    this.checking.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.checking.stop();
  }

  /** For a program that polls, and has no socket. */
  note(userId: string): void {
    this.asked.add(userId);
  }

  private async check(): Promise<void> {
    const waiting = await this.store.waiting();
    const here = new Set(
      waiting.map(({ userId }) => userId).filter((id) => this.connected.has(id) || this.asked.has(id)),
    );
    this.asked.clear();
    if (here.size > 0) await this.store.markSeen([...here]);
    if (arePeopleReconnecting(this.database)) return;
    for (const { userId, seenAt } of waiting)
      if (!here.has(userId) && this.wallClock.since(seenAt) > GONE_AFTER_MS)
        await this.queue.leave({ id: userId }, 'declined');
  }
}
