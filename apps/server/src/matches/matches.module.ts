import { MatchHost } from '@crumbtrail/match';
import { PostgresMatchStore } from '@crumbtrail/postgres';
import { Module, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { SearchPool } from '../bots/search-pool';
import { Changes } from '../changes';
import { Cluster } from '../cluster/cluster';
import { Limits } from '../limits';
import { logFault } from '../log';
import { Matches } from './matches';
import { MatchesController } from './matches.controller';
import { Witness } from './witness';

const matchHost = {
  provide: MatchHost,
  inject: [PostgresMatchStore, Limits, Changes, Witness, Cluster, SearchPool],
  useFactory: (
    store: PostgresMatchStore,
    limits: Limits,
    changes: Changes,
    witness: Witness,
    cluster: Cluster,
    thinker: SearchPool,
  ) =>
    new MatchHost({
      store,
      node: cluster.node,
      attemptCap: limits.storedRefusalsBySeatAndPrompt,
      thinker,
      reportFault: logFault,
      onCommit: () => cluster.noteCommit(),
      onSlowCommit: ({ matchId, at }, ms) => witness.note(matchId, { kind: 'slow-commit', seat: null, at, ms }),
      onUpheaval: ({ header, question }) => {
        changes.announceTo(header.seats);
        if (question) return;
        changes.announce('results');
        if (header.visibility === 'public') changes.announce('listings');
      },
    }),
};

@Module({
  imports: [AccountsModule],
  controllers: [MatchesController],
  providers: [matchHost, Matches, Witness],
  exports: [MatchHost, Matches, Witness],
})
export class MatchesModule implements OnModuleInit, OnApplicationShutdown {
  constructor(
    private readonly host: MatchHost,
    private readonly cluster: Cluster,
  ) {}

  onModuleInit(): void {
    this.cluster.onCommit((commit) => void this.host.take(commit).catch(logFault));
    this.host.startSweeping();
  }

  onApplicationShutdown(): Promise<void> {
    return this.host.stop();
  }
}
