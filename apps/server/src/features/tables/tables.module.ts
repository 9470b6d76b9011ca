import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BlocksModule } from '../blocks/blocks.module';
import { CardSetsModule } from '../card-sets/card-sets.module';
import { MatchHostModule } from '../match-host/match-host.module';
import { OnlineModule } from '../online/online.module';
import { Admission } from './admission';
import { ClosedPages } from './closed-pages';
import { LiveMatchLimit } from './live-match-limit';
import { TablePresence } from './table-presence';
import { TableViews } from './table-views';
import { TableStore } from './table.store';
import { TablesController } from './tables.controller';
import { tablesPersonalData } from './tables.personal-data';
import { TablesService } from './tables.service';
import { TablesTopics } from './tables.topics';

@Module({
  imports: [AccountsModule, BlocksModule, CardSetsModule, MatchHostModule, OnlineModule],
  controllers: [TablesController],
  providers: [
    Admission,
    ClosedPages,
    LiveMatchLimit,
    TablePresence,
    TablesService,
    TableStore,
    TablesTopics,
    TableViews,
    tablesPersonalData,
  ],
  exports: [TablePresence, TablesService],
})
export class TablesModule {}
