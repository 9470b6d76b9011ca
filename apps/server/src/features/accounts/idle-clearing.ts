import { setTimeout as sleep } from 'node:timers/promises';
import { WallClock } from '@crumbtrail/match';
import { IDLE_GUEST_DAYS, IDLE_SESSION_DAYS } from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { PeriodicTask } from '../../platform/periodic-task';
import { IdleGuestStore } from './idle-guest.store';
import { UserStore } from './user.store';

const DAY_MS = 24 * 60 * 60 * 1000;
const INTERVAL_MS = 60 * 60 * 1000;
/** Between two batches, so that a backlog takes a small share of the database's time. */
const REST_MS = 100;

/** Clears idle guests and sessions, in the background. */
@Injectable()
export class IdleClearing implements OnModuleInit, OnModuleDestroy {
  private readonly clearing = new PeriodicTask(INTERVAL_MS, () => this.clearSome());

  constructor(
    private readonly guests: IdleGuestStore,
    private readonly users: UserStore,
    private readonly wallClock: WallClock,
  ) {}

  onModuleInit(): void {
    this.clearing.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.clearing.stop();
  }

  private async clearSome(): Promise<void> {
    const hasMoreGuests = await this.guests.clearSomeIdleSince(this.daysAgo(IDLE_GUEST_DAYS));
    // A session is a guest's only way back to their matches. So one who starts a site that has long been off, or whose
    // clock is wrong, has an hour to use it or to notice.
    const hasJustStarted = process.uptime() * 1000 < INTERVAL_MS;
    const hasMoreSessions = !hasJustStarted && (await this.users.endSomeUnusedSince(this.daysAgo(IDLE_SESSION_DAYS)));
    if (!hasMoreGuests && !hasMoreSessions) return;
    await sleep(REST_MS);
    this.clearing.runNow();
  }

  /** And one more, by which a session's noted use can lag. A step forward of the clock does not count. */
  private daysAgo(days: number): number {
    return Math.floor(Math.min(Date.now(), this.wallClock.since(0))) - (days + 1) * DAY_MS;
  }
}
