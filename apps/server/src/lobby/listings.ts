import { games } from '@crumbtrail/catalog';
import { type Cursor, ListingStore, QueueStore } from '@crumbtrail/postgres';
import type { ListedMatch, ListedTable, Lobby, Page } from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Players } from '../accounts/players';
import { Changes } from '../changes';
import { cursorFrom } from '../refused';

/** Changes that come closer together than this are sent as one. */
const GATHER_MS = 200;

@Injectable()
export class Listings implements OnModuleInit, OnModuleDestroy {
  private shared: Promise<Lobby> | null = null;
  private gathering: ReturnType<typeof setTimeout> | null = null;

  constructor(
    private readonly store: ListingStore,
    private readonly queue: QueueStore,
    private readonly players: Players,
    private readonly changes: Changes,
  ) {}

  onModuleInit(): void {
    this.changes.watch('listings', () => {
      this.gathering ??= setTimeout(() => {
        this.gathering = this.shared = null;
        this.changes.announce('lobby');
      }, GATHER_MS);
    });
  }

  onModuleDestroy(): void {
    clearTimeout(this.gathering ?? undefined);
  }

  /** For sockets: all who are told of one change share one read. */
  sharedLobby(): Promise<Lobby> {
    return (this.shared ??= this.lobby().finally(() => (this.shared = null)));
  }

  async lobby(): Promise<Lobby> {
    const top = cursorFrom(undefined);
    const lengths = await this.queue.lengths();
    const queues = Object.fromEntries(games.map(({ id }) => [id, lengths.get(id) ?? 0]));
    return { tables: await this.tables(top), matches: await this.matches(top), queues };
  }

  async tables(after: Cursor): Promise<Page<ListedTable>> {
    const { items, next } = await this.store.openTables(after);
    const { player } = await this.players.namer(items.flatMap(({ seats }) => seats));
    return {
      next,
      items: items.map(({ id, game, seats }) => ({ id, game, players: seats.map((seat) => seat && player(seat)) })),
    };
  }

  async matches(after: Cursor): Promise<Page<ListedMatch>> {
    const { items, next } = await this.store.liveMatches(after);
    const { player } = await this.players.namer(items.flatMap(({ seats }) => seats));
    return { next, items: items.map(({ seats, ...match }) => ({ ...match, players: seats.map(player) })) };
  }
}
