import type { Workload } from './workload';
import type { Rng } from './rng';
import type { Fault, FaultKind, Silence, SilenceEnding, Span } from './history';
import type { Site, SiteNode } from './site';

/** Required between faults, so that none hits an idle site. */
const ACKNOWLEDGEMENTS_BETWEEN = 30;
/** Nodes take 15 s to give up dead connections, so only one silence in this many leaves any. */
const DEAD_ODDS = 6;
/** The database keeps their sessions for a while, and has room for only so many. */
const BETWEEN_DEAD_MS = 30_000;
/** Nodes start one at a time, and need the database for it. Other faults do not wait for them. */
const AFTER_NODE_START = new Set<FaultKind>(['kill', 'drain', 'restart-postgres']);

type Effect = Pick<Fault, 'node' | 'down' | 'silence'>;

interface InjectorSetup {
  readonly leavesDeadConnections: boolean;
  readonly onFault: (fault: Fault) => void;
}

/** Injects one fault after another into the site, and undoes each. */
export class FaultInjector {
  readonly faults: Fault[] = [];
  private kafkaRestart: Promise<void> = Promise.resolve();
  private nodeStart: Promise<void> = Promise.resolve();
  private lastDeadAt = -Infinity;

  constructor(
    private readonly site: Site,
    private readonly workload: Workload,
    private readonly rng: Rng,
    private readonly setup: InjectorSetup,
  ) {}

  /** Injects each kind once. Half the time Kafka stays down during the next fault, so that faults also overlap. */
  async injectRound(kinds: readonly FaultKind[]): Promise<void> {
    const waiting = this.orderOf(kinds);
    for (let kind = waiting.shift(); kind; kind = waiting.shift()) {
      if (kind !== 'stop-kafka') await this.inject(kind);
      else await this.stopKafka(this.rng.oneIn(2) ? waiting.shift() : undefined);
    }
  }

  /** Resolves once every fault is undone. */
  async finish(): Promise<void> {
    await Promise.all([this.kafkaRestart, this.nodeStart]);
  }

  /** Random, but with the faults that wait for a node's start spread evenly, so that they seldom have to. */
  private orderOf(kinds: readonly FaultKind[]): FaultKind[] {
    const shuffled = this.rng.shuffle(kinds);
    const spread = shuffled.filter((kind) => AFTER_NODE_START.has(kind));
    const others = shuffled.filter((kind) => !AFTER_NODE_START.has(kind));
    const gap = Math.floor(others.length / spread.length);
    return [...spread.flatMap((kind) => [kind, ...others.splice(0, gap)]), ...others];
  }

  private async inject(kind: Exclude<FaultKind, 'stop-kafka'>): Promise<void> {
    if (AFTER_NODE_START.has(kind)) await this.nodeStart;
    await this.untilPlaying();
    const from = Date.now();
    const effect = await this.apply(kind);
    this.note({ kind, from, to: Date.now(), ...effect });
  }

  /** The broker takes seconds to start, so the next faults do not wait for it. */
  private async stopKafka(meanwhile: FaultKind | undefined): Promise<void> {
    const { site, rng } = this;
    await this.kafkaRestart;
    await this.untilPlaying();
    const from = Date.now();
    await site.kafka?.stop();
    const downFrom = Date.now();
    const restart = async (): Promise<void> => {
      const down = { from: downFrom, to: Date.now() };
      await site.kafka?.start();
      this.note({ kind: 'stop-kafka', from, to: Date.now(), node: null, down });
    };
    try {
      await site.pause(rng.between(2000, 4000));
      await (meanwhile && meanwhile !== 'stop-kafka' ? this.inject(meanwhile) : this.untilMoreAcks());
    } finally {
      // Also when the run is out of time, or nothing could be judged.
      this.kafkaRestart = this.inBackground(restart());
    }
  }

  private async apply(kind: Exclude<FaultKind, 'stop-kafka'>): Promise<Effect> {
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
        node.proxy.close();
        this.nodeStart = this.inBackground(site.addNode(node.clockLeadMs));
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
        const down = await this.stayDown(rng.between(100, 2500)).finally(() => site.postgres.restart());
        return { node: null, down };
      }
      case 'lose-requests':
      case 'lose-answers':
      case 'isolate':
        return this.silence(kind);
      case 'cut-sockets': {
        for (const client of this.workload.clients) client.dropSocket();
        return { node: null, down: await this.stayDown(0) };
      }
    }
  }

  private async silence(kind: Silence): Promise<Effect> {
    const { site, rng } = this;
    const victim = kind === 'isolate' ? this.victim() : null;
    const nodes = victim ? [victim] : [...site.nodes];
    const proxies = nodes.map(({ proxy }) => proxy);
    const ending = this.chooseEnding();
    for (const proxy of proxies) {
      proxy.hold('answers');
      if (kind !== 'lose-answers') proxy.hold('requests');
    }
    const down = await this.stayDown(rng.between(2000, 3000)).finally(() => {
      for (const proxy of proxies) {
        if (ending === 'reset') proxy.resetOpenConnections();
        if (ending === 'dead') proxy.silenceOpenConnections();
        proxy.release();
      }
    });
    if (ending === 'dead') {
      this.lastDeadAt = performance.now();
      while (proxies.some(({ deadConnections }) => deadConnections > 0)) await site.pause(100);
    }
    return { node: victim?.id ?? null, down, silence: { nodes: nodes.map(({ id }) => id), ending } };
  }

  private chooseEnding(): SilenceEnding {
    const [isDead, otherwise] = [this.rng.oneIn(DEAD_ODDS), this.rng.pick<SilenceEnding>(['late', 'reset'])];
    const isAllowed = this.setup.leavesDeadConnections && performance.now() - this.lastDeadAt > BETWEEN_DEAD_MS;
    return isDead && isAllowed ? 'dead' : otherwise;
  }

  private inBackground(task: Promise<void>): Promise<void> {
    return task.catch((error: unknown) => void this.site.unexpected.push(String(error)));
  }

  private note(fault: Fault): void {
    this.faults.push(fault);
    this.setup.onFault(fault);
  }

  private victim(): SiteNode {
    return this.rng.pick([...this.site.nodes]);
  }

  private async stayDown(ms: number): Promise<Span> {
    const from = Date.now();
    await this.site.pause(ms);
    return { from, to: Date.now() };
  }

  private async untilPlaying(): Promise<void> {
    await this.site.pause(this.rng.between(100, 900));
    await this.untilMoreAcks();
  }

  private async untilMoreAcks(): Promise<void> {
    const enough = this.workload.acknowledgements + ACKNOWLEDGEMENTS_BETWEEN;
    while (this.workload.acknowledgements < enough) await this.site.pause(50);
  }
}
