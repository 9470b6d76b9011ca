import type { ChatRequest, ServerFrames, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { requireUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { BlocksService } from '../blocks/blocks.service';
import { shownSince } from '../tables/members';
import { seatOf } from '../tables/seating';
import type { StoredTable } from '../tables/stored-table';
import { TablesService } from '../tables/tables.service';
import { MessageStore } from './message.store';
import { withoutBlocked } from './without-blocked';

/** A table's chat is for those seated at it, before, during and between its matches. */
@Injectable()
export class TableChatService {
  constructor(
    private readonly store: MessageStore,
    private readonly tables: TablesService,
    private readonly blocks: BlocksService,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  async read(caller: User | null, tableId: string): Promise<ServerFrames['chat']> {
    const since = shownSince(await this.requireSeat(requireUser(caller), tableId), caller?.id);
    const said = await this.store.latest({ tableId, audienceOf: null }, since);
    const frameFor = await withoutBlocked(
      this.blocks,
      said,
      ({ userId }) => userId,
      (messages) => ({ table: tableId, messages }),
    );
    return frameFor(caller);
  }

  async say(caller: User, tableId: string, readRequest: () => ChatRequest): Promise<number> {
    await this.requireSeat(caller, tableId);
    const request = readRequest();
    const room = { tableId, audienceOf: null };
    const id = await this.limits.messagesByUser.charge(caller.id, () => this.store.add(room, caller.id, request));
    if (id === null) throw new Refused('not-found', 'There is no such table.');
    this.changes.announce(`chat ${tableId}`);
    return id;
  }

  private async requireSeat(caller: User, tableId: string): Promise<StoredTable> {
    const table = await this.tables.find(caller, tableId);
    if (seatOf(table, caller.id) === null) throw new Refused('not-seated', 'A table’s chat is for its players.');
    return table;
  }
}
