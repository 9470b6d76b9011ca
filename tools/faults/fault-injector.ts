import type { Workload } from './workload';
import type { Rng } from './rng';
import type { Fault, FaultKind, Span } from './history';
import type { Site, SiteNode } from './site';

/** Required between faults, so that none hits an idle site. */
const ACKNOWLEDGEMENTS_BETWEEN = 30;

/** Injects one fault after another into the site, and undoes each. */
export class FaultInjector {
  readonly faults: Fault[] = [];

  constructor(
    private readonly site: Site,
    private readonly workload: Workload,
    private readonly rng: Rng,
    private readonly onFault: (fault: Fault) => void,
  ) {}

  /** Injects each kind once. Half the time Kafka stays down during the next fault, so that faults also overlap. */
  async injectRound(kinds: readonly FaultKind[]): Promise<void> {
    const waiting = this.rng.shuffle(kinds);
    for (let kind = waiting.shift(); kind; kind = waiting.shift())
      await this.inject(kind, kind === 'stop-kafka' && this.rng.oneIn(2) ? waiting.shift() : undefined);
  }

  private async inject(kind: FaultKind, meanwhile?: FaultKind): Promise<void> {
    await this.site.pause(this.rng.between(300, 1500));
    await this.untilMoreAcks();
    const from = Date.now();
    const effect = await this.apply(kind, meanwhile);
    const fault = { kind, from, to: Date.now(), ...effect };
    this.faults.push(fault);
    this.onFault(fault);
  }

  private async apply(kind: FaultKind, meanwhile?: FaultKind): Promise<Pick<Fault, 'node' | 'down'>> {
    const { site, rng } = this;
    switch (kind) {
      case 'kill':
      case 'drain': {
        const node = this.victim();
        site.nodes.delete(node);
        const status = await node.server.process.end(kind === 'kill' ? 'SIGKILL' : 'SIGTERM');
        if (status !== (kind === 'kill' ? 'SIGKILL' : 0)) site.unexpected.push(`Node ${node.id} ended with ${status}`);
        const { from } = await this.stayDown(rng.between(500, 2500));
        await node.server.stop();
        await site.addNode();
        // The node that replaces it has another id, so this one stays down for good.
        return { node: node.id, down: { from, to: Number.MAX_SAFE_INTEGER } };
      }
      case 'freeze': {
        const { id, server } = this.victim();
        process.kill(server.process.pid, 'SIGSTOP');
        const down = await this.stayDown(rng.between(1500, 5000)).finally(() =>
          process.kill(server.process.pid, 'SIGCONT'),
        );
        return { node: id, down };
      }
      case 'restart-postgres': {
        await site.postgres.crash();
        const down = await this.stayDown(rng.between(100, 2500));
        await site.postgres.restart();
        return { node: null, down };
      }
      case 'stop-kafka': {
        await site.kafka?.stop();
        const { from } = await this.stayDown(rng.between(2000, 4000));
        await (meanwhile ? this.inject(meanwhile) : this.untilMoreAcks());
        const to = Date.now();
        await site.kafka?.start();
        return { node: null, down: { from, to } };
      }
      case 'cut-sockets': {
        for (const client of this.workload.clients) client.dropSocket();
        return { node: null, down: await this.stayDown(0) };
      }
    }
  }

  private victim(): SiteNode {
    return this.rng.pick([...this.site.nodes]);
  }

  private async stayDown(ms: number): Promise<Span> {
    const from = Date.now();
    await this.site.pause(ms);
    return { from, to: Date.now() };
  }

  private async untilMoreAcks(): Promise<void> {
    const enough = this.workload.acknowledgements + ACKNOWLEDGEMENTS_BETWEEN;
    while (this.workload.acknowledgements < enough) await this.site.pause(50);
  }
}
