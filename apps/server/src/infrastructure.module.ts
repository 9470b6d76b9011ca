import { join } from 'node:path';
import {
  AccountStore,
  CardSetStore,
  ChatStore,
  type Database,
  DisputeStore,
  EvidenceStore,
  ListingStore,
  MeasureStore,
  ModerationLogStore,
  OwnCardSetStore,
  PeopleStore,
  PersonalDataStore,
  PostgresMatchStore,
  ProfileStore,
  QueueStore,
  RecordStore,
  RefoldStore,
  RemarkStore,
  ReportStore,
  ResultStore,
  StaffStore,
  TableStore,
} from '@crumbtrail/postgres';
import { type DynamicModule, Module } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SearchPool } from './bots/search-pool';
import { Changes } from './changes';
import { Cluster } from './cluster/cluster';
import { Limits } from './limits';
import { Settings } from './settings';

const STORES = [
  AccountStore,
  CardSetStore,
  ChatStore,
  DisputeStore,
  EvidenceStore,
  ListingStore,
  MeasureStore,
  ModerationLogStore,
  OwnCardSetStore,
  PeopleStore,
  PersonalDataStore,
  PostgresMatchStore,
  ProfileStore,
  QueueStore,
  RecordStore,
  RefoldStore,
  RemarkStore,
  ReportStore,
  ResultStore,
  StaffStore,
  TableStore,
];

/** The settings, the limits, the bots' threads, the stores and news of their changes, for every other module to inject. */
@Module({})
export class InfrastructureModule {
  static over(settings: Settings, database: Database, cluster: Cluster): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Limits, useValue: new Limits(settings.rateLimits) },
      { provide: Changes, useValue: cluster.changes },
      { provide: Cluster, useValue: cluster },
      { provide: SearchPool, useValue: new SearchPool(join(__dirname, 'bot-worker.js')) },
      { provide: DataSource, useValue: database.source },
      ...STORES.map((Store) => ({
        provide: Store,
        useValue: new Store(database),
      })),
    ];
    return { module: InfrastructureModule, global: true, providers, exports: providers };
  }
}
