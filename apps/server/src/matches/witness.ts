import type { Seat } from '@crumbtrail/engine';
import type { Observation } from '@crumbtrail/evidence';
import type { MatchLog } from '@crumbtrail/match';
import { EvidenceStore, type MatchObservation } from '@crumbtrail/postgres';
import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Chore } from '../chore';
import { Cluster } from '../cluster/cluster';
import { Limits } from '../limits';
import { logFault } from '../log';

const WRITING_INTERVAL_MS = 500;
const MEASURING_INTERVAL_MS = 5000;
/** Kept in memory while the database is away. */
const MAX_UNWRITTEN = 50_000;
/** A round trip is noted again only once it has changed by this much, and by half. */
const NOTABLE_CHANGE_MS = 30;

/** The far end of a player's socket. */
interface Line {
  /** Null if the socket closes first. */
  roundTrip(): Promise<number | null>;
}

/** One seat's open sockets on this node. */
interface Lines {
  readonly open: Set<{ readonly since: number }>;
  /** The last sign of life on any that has closed. */
  heardAt: number;
}

/** Notes what this node sees of each player's connection, and its own slowness, as evidence for disputes. */
@Injectable()
export class Witness implements OnModuleInit, OnApplicationShutdown {
  private unwritten: MatchObservation[] = [];
  private writing: Promise<void> = Promise.resolve();
  private readonly linesBySeat = new Map<string, Lines>();
  private readonly writer = new Chore(WRITING_INTERVAL_MS, () => this.flush());

  constructor(
    private readonly store: EvidenceStore,
    private readonly limits: Limits,
    private readonly cluster: Cluster,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.store.noteStart(this.cluster.node, Date.now());
    this.writer.nudge();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.writer.stop();
    await this.flush().catch(logFault);
  }

  note(matchId: string, observation: Omit<Observation, 'node'>): void {
    const isAllowed =
      observation.seat === null || this.limits.observationsBySeat.tryToTake(`${matchId} ${observation.seat}`);
    if (isAllowed && this.unwritten.length < MAX_UNWRITTEN)
      this.unwritten.push({ ...observation, matchId, node: this.cluster.node });
  }

  /** Resolves once all that has been noted so far is stored. */
  flush(): Promise<void> {
    const write = async (): Promise<void> => {
      const count = this.unwritten.length;
      if (count > 0) await this.store.observe(this.unwritten.slice(0, count));
      this.unwritten = this.unwritten.slice(count);
    };
    return (this.writing = this.writing.then(write, write));
  }

  /** Follows one socket of a player's for as long as their match goes on. Returns the way to stop. */
  attend(log: MatchLog, seat: Seat, line: Line): () => void {
    const { id } = log.header;
    const key = `${id} ${seat}`;
    const note = (kind: Observation['kind'], at: number, ms = 0): void => {
      if (log.question || at < (log.head?.at ?? 0)) this.note(id, { kind, seat, at, ms });
    };
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let unansweredSince: number | null = null;
    let noted = -Infinity;

    const measure = async (): Promise<void> => {
      const at = (unansweredSince = Date.now());
      const ms = await line.roundTrip();
      if (ms === null || isStopped) return;
      unansweredSince = null;
      if (Math.abs(ms - noted) > Math.max(NOTABLE_CHANGE_MS, noted / 2)) note('round-trip', at, (noted = ms));
      if (log.question) timer = timer?.refresh() ?? setTimeout(() => void measure(), MEASURING_INTERVAL_MS);
    };

    const own = { since: Date.now() };
    const lines = this.linesBySeat.get(key) ?? { open: new Set(), heardAt: 0 };
    this.linesBySeat.set(key, lines);
    if (lines.open.add(own).size === 1) note('connected', own.since);
    void measure();
    return () => {
      isStopped = true;
      clearTimeout(timer);
      lines.open.delete(own);
      // A line that died silently was lost when it stopped answering, and its player may be back before we give up on it.
      lines.heardAt = Math.max(lines.heardAt, unansweredSince ?? Date.now());
      const [next] = lines.open;
      if (next && next.since <= lines.heardAt) return;
      note('disconnected', lines.heardAt);
      if (next) note('connected', next.since);
      else this.linesBySeat.delete(key);
    };
  }
}
