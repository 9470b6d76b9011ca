import type { Seat } from '@crumbtrail/engine';
import type { ConnectionEvidence, Observation } from '@crumbtrail/evidence';
import type { MatchLog } from '@crumbtrail/match';
import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Cluster } from '../../platform/cluster/cluster';
import { Limits } from '../../platform/limits';
import { logError } from '../../platform/log';
import { PeriodicTask } from '../../platform/periodic-task';
import { type MatchObservation, ObservationStore } from './observation.store';

const WRITING_INTERVAL_MS = 500;
const MEASURING_INTERVAL_MS = 5000;
/** How many observations are kept in memory while the database is down. */
const MAX_UNWRITTEN = 50_000;
/** A round trip is noted again only once it has changed by this much, and by half. */
const NOTABLE_CHANGE_MS = 30;

interface PlayerSocket {
  /** Whether this node closed it, and told its client to connect to another. */
  readonly isSentAway: boolean;
  /** Null if the socket closes first. */
  roundTrip(): Promise<number | null>;
}

/** One seat's open sockets on this node. */
interface SeatSockets {
  readonly open: Set<{ readonly since: number }>;
  /** The last sign of life on any that has closed. */
  heardAt: number;
}

/** Records what this node sees of each player's connection, and its own slowness, as evidence for disputes. */
@Injectable()
export class ConnectionRecorder implements OnModuleInit, OnApplicationShutdown {
  private unwritten: MatchObservation[] = [];
  private writing: Promise<void> = Promise.resolve();
  private readonly socketsBySeat = new Map<string, SeatSockets>();
  private readonly writer = new PeriodicTask(WRITING_INTERVAL_MS, () => this.flush());

  constructor(
    private readonly store: ObservationStore,
    private readonly limits: Limits,
    private readonly cluster: Cluster,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.store.addNodeStart(this.cluster.node, Date.now());
    this.writer.runNow();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.writer.stop();
    await this.flush().catch(logError);
  }

  note(matchId: string, observation: Omit<Observation, 'node'>): void {
    const isAllowed =
      observation.seat === null || this.limits.observationsBySeat.tryToTake(`${matchId} ${observation.seat}`);
    if (isAllowed && this.unwritten.length < MAX_UNWRITTEN)
      this.unwritten.push({ ...observation, matchId, node: this.cluster.node });
  }

  /** Includes what this node has not written yet. */
  async evidenceOn(matchId: string): Promise<ConnectionEvidence> {
    await this.flush();
    return this.store.evidenceOn(matchId);
  }

  private flush(): Promise<void> {
    const write = async (): Promise<void> => {
      const count = this.unwritten.length;
      if (count > 0) await this.store.add(this.unwritten.slice(0, count));
      this.unwritten = this.unwritten.slice(count);
    };
    return (this.writing = this.writing.then(write, write));
  }

  /** Records one of a player's sockets for as long as their match goes on. Returns a function that stops it. */
  record(log: MatchLog, seat: Seat, socket: PlayerSocket): () => void {
    const { id } = log.header;
    const key = `${id} ${seat}`;
    const note = (kind: Observation['kind'], at: number, ms = 0): void => {
      if (!log.isOver || at < (log.head?.at ?? 0)) this.note(id, { kind, seat, at, ms });
    };
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let unansweredSince: number | null = null;
    let noted = -Infinity;

    const measure = async (): Promise<void> => {
      const at = (unansweredSince = Date.now());
      const ms = await socket.roundTrip();
      if (ms === null || isStopped) return;
      unansweredSince = null;
      if (Math.abs(ms - noted) > Math.max(NOTABLE_CHANGE_MS, noted / 2)) note('round-trip', at, (noted = ms));
      if (!log.isOver) timer = timer?.refresh() ?? setTimeout(() => void measure(), MEASURING_INTERVAL_MS);
    };

    const own = { since: Date.now() };
    const sockets = this.socketsBySeat.get(key) ?? { open: new Set(), heardAt: 0 };
    this.socketsBySeat.set(key, sockets);
    if (sockets.open.add(own).size === 1) note('connected', own.since);
    void measure();
    return () => {
      isStopped = true;
      clearTimeout(timer);
      sockets.open.delete(own);
      // A socket that died silently was lost when it stopped answering, and its player may reconnect before we close it.
      sockets.heardAt = Math.max(sockets.heardAt, unansweredSince ?? Date.now());
      const [next] = sockets.open;
      if (next && next.since <= sockets.heardAt) return;
      note(socket.isSentAway ? 'drained' : 'disconnected', sockets.heardAt);
      if (next) note('connected', next.since);
      else this.socketsBySeat.delete(key);
    };
  }
}
