import { ChatStore } from '@crumbtrail/postgres';
import type { ChatMessage, ChatRequest, ReportRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { signedIn } from '../accounts/caller.guard';
import { Changes } from '../changes';
import { Limits } from '../limits';
import { Refused } from '../refused';
import { seatOf } from '../tables/seating';
import { Tables } from '../tables/tables';

/** A table's chat is for those seated at it, before, during and between its matches. Requests are read only once the caller is cleared. */
@Injectable()
export class Chat {
  constructor(
    private readonly store: ChatStore,
    private readonly tables: Tables,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  async read(caller: User | null, tableId: string): Promise<ChatMessage[]> {
    await this.requireSeat(signedIn(caller), tableId);
    return this.store.latest({ tableId, audienceOf: null });
  }

  async say(caller: User, tableId: string, readRequest: () => ChatRequest): Promise<number> {
    await this.requireSeat(caller, tableId);
    const request = readRequest();
    this.limits.messagesByUser.take(caller.id);
    const id = await this.store.add({ tableId, audienceOf: null }, caller.id, request);
    if (id === null) throw new Refused('not-found', 'There is no such table.');
    this.changes.announce(`chat ${tableId}`);
    return id;
  }

  /** Anyone who can see a table can report a name at it. */
  async report(caller: User, tableId: string, readRequest: () => ReportRequest): Promise<void> {
    await this.tables.find(caller, tableId);
    const request = readRequest();
    this.limits.reportsByUser.take(caller.id);
    if (!(await this.store.report(tableId, caller.id, request)))
      throw new Refused('not-found', 'There is no such person or message at this table.');
  }

  private async requireSeat(caller: User, tableId: string): Promise<void> {
    if (seatOf(await this.tables.find(caller, tableId), caller.id) === null)
      throw new Refused('not-seated', 'A table’s chat is for its players.');
  }
}
