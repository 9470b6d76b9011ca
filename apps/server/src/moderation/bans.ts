import { MeasureStore } from '@crumbtrail/postgres';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../changes';
import { Chore } from '../chore';

const CHECKING_INTERVAL_MS = 1000;
/** A ban is stamped by another node's clock, and before it is committed. */
const OVERLAP_MS = 20_000;

/** Closes this node's sockets of people who were banned through another. */
@Injectable()
export class Bans implements OnModuleInit, OnModuleDestroy {
  private checkedAt = Date.now();
  private readonly checking = new Chore(CHECKING_INTERVAL_MS, async () => {
    const now = Date.now();
    for (const id of await this.store.bannedSince(this.checkedAt - OVERLAP_MS)) this.changes.announce(`sessions ${id}`);
    this.checkedAt = now;
  });

  constructor(
    private readonly store: MeasureStore,
    private readonly changes: Changes,
  ) {}

  onModuleInit(): void {
    this.checking.nudge();
  }

  onModuleDestroy(): Promise<void> {
    return this.checking.stop();
  }
}
