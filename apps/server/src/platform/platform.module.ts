import { join } from 'node:path';
import { WallClock } from '@crumbtrail/match';
import { Database } from '@crumbtrail/postgres';
import { type DynamicModule, Module } from '@nestjs/common';
import { SearchPool } from './bots/search-pool';
import { Changes } from './changes';
import { Cluster } from './cluster/cluster';
import { RequestHooks } from './http/request-hooks';
import { RequestTurns } from './http/request-turns';
import { JobThread } from './jobs/job-thread';
import { Limits } from './limits';
import { OpenApiController } from './openapi/openapi.controller';
import { DatabaseProbe } from './operations/database-probe';
import { Metrics } from './operations/metrics';
import { OperationsController } from './operations/operations.controller';
import { Queues } from './scheduling/queues';
import { Settings } from './settings';
import { ConnectedAccounts } from './socket/connected-accounts';
import { FrameRouter } from './socket/frame-router';
import { Topics } from './socket/topics';

/** What every feature can inject: settings, limits, queues, threads, the database, change notices and the socket's registries. */
@Module({ controllers: [OpenApiController, OperationsController] })
export class PlatformModule {
  static over(settings: Settings, database: Database, cluster: Cluster): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Cluster, useValue: cluster },
      { provide: Changes, useValue: cluster.changes },
      { provide: Limits, useValue: new Limits(settings.rateLimits) },
      { provide: Queues, useValue: new Queues(settings.rateLimits) },
      { provide: WallClock, useValue: new WallClock() },
      { provide: SearchPool, useValue: new SearchPool(join(__dirname, 'bot-worker.js')) },
      { provide: JobThread, useValue: new JobThread(join(__dirname, 'job-worker.js')) },
      ...[ConnectedAccounts, DatabaseProbe, FrameRouter, Metrics, RequestHooks, RequestTurns, Topics],
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
