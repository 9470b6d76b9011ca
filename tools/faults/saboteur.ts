import type { Crowd } from './crowd';
import type { Dice } from './dice';
import type { Fault, FaultKind, Span } from './history';
import type { Site, SiteNode } from './site';

/** Play must have come this far since the last fault, so that none strikes a site which is still idle. */
const ACKNOWLEDGEMENTS_BETWEEN = 30;

/** Strikes the site, one fault after another, and mends it after each. */
export class Saboteur {
  readonly faults: Fault[] = [];

  constructor(
    private readonly site: Site,
    private readonly crowd: Crowd,
    private readonly dice: Dice,
    private readonly onFault: (fault: Fault) => void,
  ) {}

  /** Kafka's absence outlasts the next fault of its round every other time, so that faults also meet each other. */
  async strikeRound(kinds: readonly FaultKind[]): Promise<void> {
    const waiting = this.dice.shuffle(kinds);
    for (let kind = waiting.shift(); kind; kind = waiting.shift())
      await this.strike(kind, kind === 'stop-kafka' && this.dice.oneIn(2) ? waiting.shift() : undefined);
  }

  private async strike(kind: FaultKind, meanwhile?: FaultKind): Promise<void> {
    await this.site.pause(this.dice.between(300, 1500));
    await this.untilPlayGoesOn();
    const from = Date.now();
    const blow = await this.deal(kind, meanwhile);
    const fault = { kind, from, to: Date.now(), ...blow };
    this.faults.push(fault);
    this.onFault(fault);
  }

  private async deal(kind: FaultKind, meanwhile?: FaultKind): Promise<Pick<Fault, 'node' | 'down'>> {
    const { site, dice } = this;
    switch (kind) {
      case 'kill':
      case 'drain': {
        const node = this.victim();
        site.nodes.delete(node);
        const status = await node.server.process.end(kind === 'kill' ? 'SIGKILL' : 'SIGTERM');
        if (status !== (kind === 'kill' ? 'SIGKILL' : 0)) site.surprises.push(`Node ${node.id} ended with ${status}`);
        const { from } = await this.stayDown(dice.between(500, 2500));
        await node.server.stop();
        await site.addNode();
        // Its successor has another name.
        return { node: node.id, down: { from, to: Number.MAX_SAFE_INTEGER } };
      }
      case 'freeze': {
        const { id, server } = this.victim();
        process.kill(server.process.pid, 'SIGSTOP');
        const down = await this.stayDown(dice.between(1500, 5000)).finally(() =>
          process.kill(server.process.pid, 'SIGCONT'),
        );
        return { node: id, down };
      }
      case 'restart-postgres': {
        await site.postgres.crash();
        const down = await this.stayDown(dice.between(100, 2500));
        await site.postgres.restart();
        return { node: null, down };
      }
      case 'stop-kafka': {
        await site.kafka?.stop();
        const { from } = await this.stayDown(dice.between(2000, 4000));
        await (meanwhile ? this.strike(meanwhile) : this.untilPlayGoesOn());
        const to = Date.now();
        await site.kafka?.start();
        return { node: null, down: { from, to } };
      }
      case 'cut-sockets': {
        for (const client of this.crowd.clients) client.cut();
        return { node: null, down: await this.stayDown(0) };
      }
    }
  }

  private victim(): SiteNode {
    return this.dice.pick([...this.site.nodes]);
  }

  private async stayDown(ms: number): Promise<Span> {
    const from = Date.now();
    await this.site.pause(ms);
    return { from, to: Date.now() };
  }

  private async untilPlayGoesOn(): Promise<void> {
    const enough = this.crowd.acknowledgements + ACKNOWLEDGEMENTS_BETWEEN;
    while (this.crowd.acknowledgements < enough) await this.site.pause(50);
  }
}
