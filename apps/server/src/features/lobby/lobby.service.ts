import { games } from '@crumbtrail/catalog';
import type { MatchSeat } from '@crumbtrail/match';
import {
  type ArchivedMatch,
  type ArchiveFilter,
  type Cursor,
  type Featured,
  FIRST_PAGE,
  type ListedMatch,
  type ListedTable,
  type Lobby,
  type Page,
  type Player,
  STANDSTILL_MS,
} from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { gameNamed, HOUSE_SETS } from '../../platform/games';
import { Topics } from '../../platform/socket/topics';
import { AccountsService } from '../accounts/accounts.service';
import { PlayerNames } from '../accounts/player-names';
import { Audience } from '../matches/audience';
import { QueueService } from '../ranked/queue.service';
import { ListingStore } from './listing.store';

/** Changes that come closer together than this are sent as one. */
const GATHER_MS = 200;

const SHORTEST_VISIBLE_WINDOW_MS = 500;

@Injectable()
export class LobbyService implements OnModuleInit, OnModuleDestroy {
  private shared: Promise<Lobby> | null = null;
  private gathering: ReturnType<typeof setTimeout> | null = null;

  constructor(
    private readonly store: ListingStore,
    private readonly queue: QueueService,
    private readonly players: PlayerNames,
    private readonly accounts: AccountsService,
    private readonly audience: Audience,
    private readonly changes: Changes,
    private readonly topics: Topics,
  ) {}

  onModuleInit(): void {
    this.topics.register('lobby', { read: (_id, _user, share) => share(() => this.sharedLobby()) });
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

  hasAnyMatch(): Promise<boolean> {
    return this.store.hasAnyMatch();
  }

  /** Sockets that ask at the same time share one read. */
  private sharedLobby(): Promise<Lobby> {
    return (this.shared ??= this.lobby().finally(() => (this.shared = null)));
  }

  async lobby(): Promise<Lobby> {
    const lengths = await this.queue.lengths();
    const queues = Object.fromEntries(games.map(({ id }) => [id, lengths.get(id) ?? 0]));
    return { tables: await this.tables(FIRST_PAGE), matches: await this.matches(FIRST_PAGE), queues };
  }

  async tables(after: Cursor): Promise<Page<ListedTable>> {
    const { items, next } = await this.store.openTables(after);
    const { player } = await this.players.lookUp(items.flatMap(({ seats }) => seats));
    return {
      next,
      items: items.map(({ id, game, rated, seats }) => ({
        id,
        game,
        rated,
        players: seats.map((seat) => seat && player(seat)),
      })),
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
    // Only house sets are featured, so that nobody is shown an uploaded card's name unasked.
    const moving = await this.store.movingSince(Date.now() - STANDSTILL_MS, HOUSE_SETS);
    const [best] = moving
      .map(({ rating, windowMs, ...match }) => ({
        isTooFast: (windowMs ?? Infinity) < SHORTEST_VISIBLE_WINDOW_MS,
        rating,
        match: this.withAudience(match),
        people: match.seats.filter(({ bot }) => !bot).length,
      }))
      .sort(
        (a, b) =>
          Number(a.isTooFast) - Number(b.isTooFast) ||
          Number(b.match.ranked) - Number(a.match.ranked) ||
          b.people - a.people ||
          b.match.watching - a.match.watching ||
          b.rating - a.rating,
      );
    const [live = null] = await this.named(best ? [best.match] : []);
    return { live, recent: await this.store.latelyWon(HOUSE_SETS) };
  }

  private withAudience<Match extends { id: string }>(match: Match): Match & { watching: number } {
    return { ...match, watching: this.audience.sizeOf(match.id) };
  }

  private async named<Match extends { seats: readonly MatchSeat[] }>(
    matches: readonly Match[],
  ): Promise<(Omit<Match, 'seats'> & { players: Player[] })[]> {
    const { player } = await this.players.lookUp(matches.flatMap(({ seats }) => seats));
    return matches.map(({ seats, ...match }) => ({ ...match, players: seats.map(player) }));
  }
}
