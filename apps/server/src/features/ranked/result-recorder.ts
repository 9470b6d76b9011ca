import { MatchHost, rescuesIn } from '@crumbtrail/match';
import { isOutage } from '@crumbtrail/postgres';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { logError } from '../../platform/log';
import { PeriodicTask } from '../../platform/periodic-task';
import { finishedIn } from './ratings-rebuild';
import { ResultStore } from './result.store';

const RECORDING_INTERVAL_MS = 1000;
const RETRY_MS = { first: 1000, longest: 60_000 };

/** A background task that records each finished match's result once. It finds them in the database, so a crash loses none. */
@Injectable()
export class ResultRecorder implements OnModuleInit, OnModuleDestroy {
  private readonly recording = new PeriodicTask(RECORDING_INTERVAL_MS, () => this.recordAll());
  /** A match that cannot be recorded must not hold up the rest, so it waits, and longer after each failure. */
  private readonly setAside = new Map<string, { readonly waitMs: number; readonly until: number }>();

  constructor(
    private readonly store: ResultStore,
    private readonly host: MatchHost,
    private readonly changes: Changes,
  ) {}

  onModuleInit(): void {
    this.changes.watch('results', () => this.recording.runNow());
    this.recording.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.recording.stop();
  }

  private async recordAll(): Promise<void> {
    const waiting = [...this.setAside].flatMap(([id, { until }]) => (until > performance.now() ? id : []));
    const ids = await this.store.unrecorded(waiting);
    for (const id of ids) {
      try {
        const log = await this.host.read(id);
        const match = finishedIn(log, id);
        const seats = await this.store.record(match, log?.header.ranked ? rescuesIn(log) : []);
        this.setAside.delete(id);
        this.changes.announce(`table ${match.tableId}`);
        this.changes.announce(`result ${id}`);
        this.changes.announceTo(seats);
      } catch (error) {
        if (isOutage(error)) throw error;
        const waitMs = Math.min(2 * (this.setAside.get(id)?.waitMs ?? 0) || RETRY_MS.first, RETRY_MS.longest);
        this.setAside.set(id, { waitMs, until: performance.now() + waitMs });
        logError(error);
      }
    }
    if (ids.length > 0) this.recording.runNow();
  }
}
