import { games } from '@crumbtrail/catalog';
import type { MatchSeat } from '@crumbtrail/match';
import { type Cursor, ListingStore, QueueStore } from '@crumbtrail/postgres';
import type {
  ArchivedMatch,
  ArchiveFilter,
  Featured,
  ListedMatch,
  ListedTable,
  Lobby,
  Page,
  Player,
} from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Players } from '../accounts/players';
import { Audience } from '../audience/audience';
import { Changes } from '../changes';
import { gameNamed, houseSetOf } from '../games';
import { cursorFrom } from '../refused';

/** Changes that come closer together than this are sent as one. */
const GATHER_MS = 200;
/** A match in which nothing has happened for this long is no show. */
const STANDSTILL_MS = 2 * 60 * 1000;
const SHORTEST_VISIBLE_WINDOW_MS = 500;

@Injectable()
export class Listings implements OnModuleInit, OnModuleDestroy {
  private shared: Promise<Lobby> | null = null;
  private gathering: ReturnType<typeof setTimeout> | null = null;

  constructor(
    private readonly store: ListingStore,
    private readonly queue: QueueStore,
    private readonly players: Players,
    private readonly accounts: Accounts,
    private readonly audience: Audience,
    private readonly changes: Changes,
  ) {}

  onModuleInit(): void {
    this.changes.watch('listings', () => {
      this.gathering ??= setTimeout(() => {
        this.gathering = this.shared = null;
        this.changes.announceHere('lobby');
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
    return { next, items: await this.named(items.map((match) => this.withAudience(match))) };
  }

  async archive({ player, game, ...filter }: ArchiveFilter, after: Cursor): Promise<Page<ArchivedMatch>> {
    if (game !== undefined) gameNamed(game);
    const account = player === undefined ? undefined : await this.accounts.named(player);
    if (account === null) return { items: [], next: null };
    const { items, next } = await this.store.archive({ ...filter, game, userId: account?.user.id }, after);
    return { next, items: await this.named(items) };
  }

  /** Of those slow enough to follow, the best is a ranked match, then one with more people in it, then more spectators, then higher ratings. */
  async featured(): Promise<Featured> {
    // Nobody chose to see what is featured, so it shows no card that a stranger has named.
    const houseSets = games.map(houseSetOf);
    const moving = await this.store.movingSince(Date.now() - STANDSTILL_MS, houseSets);
    const [best] = moving
      .map(({ rating, windowMs, ...match }) => ({
        isBlur: (windowMs ?? Infinity) < SHORTEST_VISIBLE_WINDOW_MS,
        rating,
        match: this.withAudience(match),
        people: match.seats.filter(({ bot }) => !bot).length,
      }))
      .sort(
        (a, b) =>
          Number(a.isBlur) - Number(b.isBlur) ||
          Number(b.match.ranked) - Number(a.match.ranked) ||
          b.people - a.people ||
          b.match.watching - a.match.watching ||
          b.rating - a.rating,
      );
    const [live = null] = await this.named(best ? [best.match] : []);
    return { live, recent: await this.store.latelyWon(houseSets) };
  }

  private withAudience<Match extends { id: string }>(match: Match): Match & { watching: number } {
    return { ...match, watching: this.audience.sizeOf(match.id) };
  }

  private async named<Match extends { seats: readonly MatchSeat[] }>(
    matches: readonly Match[],
  ): Promise<(Omit<Match, 'seats'> & { players: Player[] })[]> {
    const { player } = await this.players.namer(matches.flatMap(({ seats }) => seats));
    return matches.map(({ seats, ...match }) => ({ ...match, players: seats.map(player) }));
  }
}
