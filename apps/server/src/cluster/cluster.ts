import { newId } from '../ids';
import { logFault } from '../log';

export interface ClusterStatus {
  readonly node: string;
  readonly feed: 'in-process' | 'kafka';
  readonly isFeedUp: boolean;
  readonly outboxBacklog: number;
  readonly nodes: readonly { readonly id: string; readonly startedAt: number; readonly seenAt: number }[];
}

/** This node's place among those that serve the site. */
export class Cluster {
  /** This process's name, new at each start. */
  readonly node = newId();
  private readonly startedAt = Date.now();
  private readonly drainTasks: (() => Promise<void>)[] = [];
  private hasBegunDraining = false;

  get isDraining(): boolean {
    return this.hasBegunDraining;
  }

  /** The task runs when the node is told to stop, while routes, sockets and the database still work. */
  onDrain(task: () => Promise<void>): void {
    this.drainTasks.push(task);
  }

  async drain(): Promise<void> {
    this.hasBegunDraining = true;
    await Promise.all(this.drainTasks.map((task) => task().catch(logFault)));
  }

  status(): Promise<ClusterStatus> {
    const { node, startedAt } = this;
    const nodes = [{ id: node, startedAt, seenAt: Date.now() }];
    return Promise.resolve({ node, feed: 'in-process', isFeedUp: true, outboxBacklog: 0, nodes });
  }
}
