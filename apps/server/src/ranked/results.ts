import { MatchHost, rescuesIn } from '@crumbtrail/match';
import { isOutage, ResultStore } from '@crumbtrail/postgres';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../changes';
import { Chore } from '../chore';
import { logFault } from '../log';
import { finishedIn } from './rebuild';

const SETTLING_INTERVAL_MS = 1000;

/**
 * Settles every match that has ended. It looks in the database for them, so it needs to be told of none: a crash loses no
 * result, and the store takes each only once.
 */
@Injectable()
export class Results implements OnModuleInit, OnModuleDestroy {
  private readonly settling = new Chore(SETTLING_INTERVAL_MS, () => this.settleAll());
  /** A match that cannot be settled must not hold up the rest. It is tried again at the next start. */
  private readonly faulty: string[] = [];

  constructor(
    private readonly store: ResultStore,
    private readonly host: MatchHost,
    private readonly changes: Changes,
  ) {}

  onModuleInit(): void {
    this.changes.watch('results', () => this.settling.nudge());
    this.settling.nudge();
  }

  onModuleDestroy(): Promise<void> {
    return this.settling.stop();
  }

  private async settleAll(): Promise<void> {
    const ids = await this.store.unsettled(this.faulty);
    for (const id of ids) {
      try {
        const log = await this.host.read(id);
        const match = finishedIn(log, id);
        await this.store.settle(match, log?.header.ranked ? rescuesIn(log) : []);
        this.changes.announce(`table ${match.tableId}`);
      } catch (error) {
        if (isOutage(error)) throw error;
        this.faulty.push(id);
        logFault(error);
      }
    }
    if (ids.length > 0) this.settling.nudge();
  }
}
