import { MatchHost, rescuesIn } from '@crumbtrail/match';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import { PeriodicTask } from '../../platform/periodic-task';
import { RetryBackoff } from '../../platform/retry-backoff';
import { finishedIn } from './ratings-rebuild';
import { ResultStore } from './result.store';

const RECORDING_INTERVAL_MS = 1000;
/** For this long a result is left to the node that ended its match, or every node would read every log. */
const STRANDED_AFTER_MS = 2000;

/** A background task that records each finished match's result once. It finds them in the database, so a crash loses none. */
@Injectable()
export class ResultRecorder implements OnModuleInit, OnModuleDestroy {
  private readonly recording: PeriodicTask;
  private readonly backoff = new RetryBackoff();

  constructor(
    private readonly store: ResultStore,
    private readonly host: MatchHost,
    private readonly changes: Changes,
    private readonly cluster: Cluster,
  ) {
    this.recording = new PeriodicTask(RECORDING_INTERVAL_MS, () => this.recordAll(), cluster);
  }

  onModuleInit(): void {
    this.changes.watch('results', () => this.recording.runNow());
    this.recording.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.recording.stop();
  }

  private async recordAll(): Promise<void> {
    const due = (await this.store.unrecorded(this.backoff.waiting)).filter(
      // An end that lies in the future means that a clock was set back.
      ({ id, endedAt }) =>
        this.host.peek(id)?.head?.node === this.cluster.node || Math.abs(Date.now() - endedAt) > STRANDED_AFTER_MS,
    );
    for (const { id } of due) await this.backoff.attempt(id, () => this.record(id));
    if (due.length > 0) this.recording.runNow();
  }

  private async record(id: string): Promise<void> {
    const log = await this.host.read(id);
    const match = finishedIn(log, id);
    const seats = await this.store.record(match, log?.header.ranked ? rescuesIn(log) : []);
    this.changes.announce(`table ${match.tableId}`);
    this.changes.announce(`result ${id}`);
    this.changes.announceTo(seats);
  }
}
