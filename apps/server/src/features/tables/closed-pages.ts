import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { logError } from '../../platform/log';
import { ConnectedAccounts } from '../../platform/socket/connected-accounts';
import { OnlineService } from '../online/online.service';
import { unready } from './seating';
import { TableStore } from './table.store';
import { TablesService } from './tables.service';

/** Long enough for a page to reload, or to reconnect through another node. */
const RETURN_MS = 4000;

/** Someone who closes their last page stops being ready at rated tables, or they could lose a match that they never saw. */
@Injectable()
export class ClosedPages implements OnModuleDestroy {
  private isStopped = false;

  constructor(
    private readonly store: TableStore,
    private readonly tables: TablesService,
    private readonly online: OnlineService,
    connected: ConnectedAccounts,
  ) {
    connected.onChange((userId) => {
      if (!connected.has(userId) && !this.isStopped) this.unreadyUnlessBack(userId).catch(logError);
    });
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  private async unreadyUnlessBack(userId: string): Promise<void> {
    // Read first, so that a program which goes on without a socket keeps the seats that it takes later.
    const seated = (await this.store.gatheringWith(userId)).filter(({ rated }) => rated);
    if (seated.length === 0) return;
    await sleep(RETURN_MS, undefined, { ref: false });
    if (this.isStopped || (await this.online.isConnected(userId))) return;
    for (const { id } of seated)
      await this.tables.change(id, (table) => ({
        table: table.rated && !table.ranked && !table.matchId ? unready(table, [userId]) : table,
      }));
  }
}
