import { MatchHost } from '@crumbtrail/match';
import { Database, PostgresMatchStore } from '@crumbtrail/postgres';
import { Module, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { SearchPool } from '../../platform/bots/search-pool';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import { Limits } from '../../platform/limits';
import { logError } from '../../platform/log';
import { Queues } from '../../platform/scheduling/queues';
import { compression } from './compression';
import { ConnectionRecorder } from './connection-recorder';
import { matchHostPersonalData } from './match-host.personal-data';
import { ObservationStore } from './observation.store';

const matchStore = {
  provide: PostgresMatchStore,
  inject: [Database],
  useFactory: (database: Database) => new PostgresMatchStore(database),
};

const matchHost = {
  provide: MatchHost,
  inject: [PostgresMatchStore, Limits, Changes, ConnectionRecorder, Cluster, SearchPool, Queues],
  useFactory: (
    store: PostgresMatchStore,
    limits: Limits,
    changes: Changes,
    connections: ConnectionRecorder,
    cluster: Cluster,
    botSearch: SearchPool,
    { arrivingCommands }: Queues,
  ) =>
    new MatchHost({
      store,
      node: cluster.node,
      attemptCap: limits.storedRefusalsBySeat,
      botSearch,
      compression,
      lastNodeLossAt: () => cluster.lastNodeLossAt,
      lastNodeTroubleAt: () => cluster.lastNodeTroubleAt,
      isAlone: () => cluster.liveNodes.length === 1,
      waitForArrivedCommands: (matchId) => arrivingCommands.letIn(matchId),
      onError: logError,
      onCommit: () => cluster.noteCommit(),
      onSlowCommit: ({ matchId, at }, ms) => connections.note(matchId, { kind: 'slow-commit', seat: null, at, ms }),
      onSeatsOrEndChanged: ({ header, isOver }) => {
        changes.announceTo(header.seats);
        if (!isOver) return;
        changes.announceHere('results');
        if (header.visibility === 'public') changes.announce('listings');
      },
    }),
};

/** Runs the matches that this node holds: their commands, clocks and bots. Tables deal into it, and other features read it. */
@Module({
  providers: [matchHost, matchStore, ConnectionRecorder, ObservationStore, matchHostPersonalData],
  exports: [MatchHost, PostgresMatchStore, ConnectionRecorder],
})
export class MatchHostModule implements OnModuleInit, OnApplicationShutdown {
  constructor(
    private readonly host: MatchHost,
    private readonly cluster: Cluster,
  ) {}

  onModuleInit(): void {
    this.cluster.followCommits({
      wants: (matchId) => this.host.holds(matchId),
      take: (commit) => void this.host.receive(commit).catch(logError),
    });
    this.host.startSweeping();
  }

  onApplicationShutdown(): Promise<void> {
    return this.host.stop();
  }
}
