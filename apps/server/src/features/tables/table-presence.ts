import { WallClock } from '@crumbtrail/match';
import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import { ConnectedAccounts } from '../../platform/socket/connected-accounts';
import { arePeopleReconnecting } from '../../platform/socket/reconnecting';
import { TableStore } from './table.store';

/** With the task's interval, an absent host is replaced within a minute. */
const AWAY_AFTER_MS = 50_000;

/**
 * Who is at each table: anyone who watches it or its chat over a socket, or has lately asked about it. At a rated table any
 * socket will do, since every page goes to a ranked match when it starts.
 */
@Injectable()
export class TablePresence {
  /** For each table and user, how many watches are open on this node. A request counts as one that has just ended. */
  private readonly watches = new Map<string, number>();

  constructor(
    private readonly store: TableStore,
    private readonly connected: ConnectedAccounts,
    private readonly database: Database,
    private readonly wallClock: WallClock,
  ) {}

  readonly isLongAgo = (time: number): boolean => this.wallClock.since(time) > AWAY_AFTER_MS;

  note(tableId: string, userId: string): void {
    this.count(tableId, userId, 0);
  }

  /** Returns a function to call when the watch ends. */
  hold(tableId: string, userId: string): () => void {
    this.count(tableId, userId, 1);
    return () => this.count(tableId, userId, -1);
  }

  /** Stores who has been seen here. Returns the tables at which somebody has gone or come back, through any node. */
  async findChanged(): Promise<string[]> {
    for (const { id, userId } of await this.store.ratedSeats()) if (this.connected.has(userId)) this.note(id, userId);
    const seen = [...this.watches.keys()].map((key) => key.split(' '));
    for (const [key, count] of this.watches) if (count === 0) this.watches.delete(key);
    if (seen.length > 0)
      await this.store.markSeen(
        seen.map(([tableId = '']) => tableId),
        seen.map(([, userId = '']) => userId),
      );
    if (arePeopleReconnecting(this.database)) return [];
    return (await this.store.presence()).flatMap(({ id, people }) => {
      const needsHost = people.some(({ isHost, away }) => isHost && away) && people.some(({ away }) => !away);
      return needsHost || people.some(({ seenAt, away }) => away !== this.isLongAgo(seenAt)) ? id : [];
    });
  }

  private count(tableId: string, userId: string, change: number): void {
    const key = `${tableId} ${userId}`;
    this.watches.set(key, (this.watches.get(key) ?? 0) + change);
  }
}
