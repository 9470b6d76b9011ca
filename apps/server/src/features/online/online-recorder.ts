import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Cluster } from '../../platform/cluster/cluster';
import { PeriodicTask } from '../../platform/periodic-task';
import { ConnectedAccounts } from '../../platform/socket/connected-accounts';
import { OnlineStore } from './online.store';

const CHECK_INTERVAL_MS = 2000;
const FORGET_INTERVAL_MS = 60_000;

/** Keeps the database's list of the accounts on this node equal to its open sockets, so that every node can read it. */
@Injectable()
export class OnlineRecorder implements OnModuleInit, OnModuleDestroy {
  private readonly changed = new Set<string>();
  private checkedAt = performance.now();
  private readonly recording = new PeriodicTask(CHECK_INTERVAL_MS, () => this.record());
  private readonly forgetting = new PeriodicTask(FORGET_INTERVAL_MS, () =>
    this.store.forgetStoppedNodes(this.cluster.node),
  );

  constructor(
    private readonly store: OnlineStore,
    private readonly connected: ConnectedAccounts,
    private readonly cluster: Cluster,
  ) {}

  onModuleInit(): void {
    this.connected.onChange((userId) => {
      this.changed.add(userId);
      this.recording.runNow();
    });
    this.forgetting.runNow();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.recording.stop(), this.forgetting.stop()]);
  }

  private async record(): Promise<void> {
    const expected = this.connected.count;
    await this.storeChanges();
    if (expected === 0 || performance.now() - this.checkedAt < CHECK_INTERVAL_MS) return;
    this.checkedAt = performance.now();
    // Rows are lost when the database crashes or fails over, and when another node has taken this one for dead.
    if ((await this.store.countOn(this.cluster.node)) !== expected)
      await this.store.replace(this.cluster.node, this.connected.ids());
  }

  private async storeChanges(): Promise<void> {
    const userIds = [...this.changed];
    if (userIds.length === 0) return;
    this.changed.clear();
    try {
      await this.store.update(
        this.cluster.node,
        userIds.filter((id) => this.connected.has(id)),
        userIds.filter((id) => !this.connected.has(id)),
      );
    } catch (error) {
      for (const id of userIds) this.changed.add(id);
      throw error;
    }
  }
}
