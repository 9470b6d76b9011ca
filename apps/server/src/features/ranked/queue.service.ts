import { distinct } from '@crumbtrail/engine';
import type { QueueRequest, QueueStatus, User } from '@crumbtrail/protocol';
import { declinerWaitsUntil, NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { gameNamed } from '../../platform/games';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { MatchesService } from '../matches/matches.service';
import { refuseUntil } from '../tables/rated-play';
import { seatOf } from '../tables/seating';
import { TablesService } from '../tables/tables.service';
import { ProfileStore } from './profile.store';
import { cancelReadyCheck, type Dropping, QueueStore } from './queue.store';

const NOT_QUEUED: QueueStatus = {
  ...{ game: null, games: [], tableId: null, since: null },
  ...{ readyBy: null, isReady: false, missedTableId: null, waiting: 0 },
};

/** Joining and leaving the one queue for all games. The `Matchmaker` seats those in it. */
@Injectable()
export class QueueService {
  constructor(
    private readonly store: QueueStore,
    private readonly profiles: ProfileStore,
    private readonly tables: TablesService,
    private readonly matches: MatchesService,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  /** `games` replace those that the user waits for. A single `game` does not. */
  async join(user: SessionUser, { game = '', games }: QueueRequest): Promise<QueueStatus> {
    const wanted = distinct((games ?? [game]).map((id) => gameNamed(id).id));
    const known = await this.profiles.ratingsOf(user.id);
    const ratings = Object.fromEntries(wanted.map((id) => [id, known.get(id)?.rating ?? shownRating(NO_STANDING)]));
    const declines = (await this.store.declinesOf(user.id)).map(({ at }) => at);
    const entry = { userId: user.id, ratings, joinedAt: Date.now(), tokenHash: user.tokenHash };
    const isNew = await this.store.join(entry, (leaverWaitsUntil) => {
      if (this.limits.coolsOffLeavers)
        refuseUntil(Math.max(leaverWaitsUntil, declinerWaitsUntil(declines, Date.now()) ?? 0));
    });
    if (!isNew && games) await this.store.changeGames(user.id, ratings);
    const status = await this.status(user);
    if (!status.games.some((id) => wanted.includes(id)))
      throw new Refused('busy', `Leave the queue for ${status.game ?? 'another game'} first.`);
    if (isNew || games) this.announce(user);
    return status;
  }

  /** During a ready check this declines it, and the others go back to their places at once. */
  async leave(user: Pick<User, 'id'>, why: Dropping = 'sent-away'): Promise<void> {
    // Between any two steps they may be matched, or put back in the queue by someone else who declines.
    for (let entry = await this.store.entryOf(user.id); entry; entry = await this.store.entryOf(user.id)) {
      if (entry.tableId) await this.tables.change(entry.tableId, (table) => cancelReadyCheck(table, [user.id], why));
      else await this.store.leave(user.id, why);
    }
    this.announce(user);
  }

  async leaveGame(user: User, game: string): Promise<void> {
    const { games } = await this.status(user);
    if (!games.includes(game)) return;
    if (games.length === 1) return this.leave(user, 'declined');
    const kept = Object.entries((await this.store.entryOf(user.id))?.ratings ?? {}).filter(([id]) => id !== game);
    if (kept.length > 0) await this.store.changeGames(user.id, Object.fromEntries(kept));
    this.announce(user);
  }

  async dropSignedOut(): Promise<void> {
    for (const id of await this.store.signedOut()) await this.leave({ id }, 'declined');
  }

  async status(user: User): Promise<QueueStatus> {
    if (!user.account) return NOT_QUEUED;
    const entry = await this.store.entryOf(user.id);
    if (!entry) {
      const header = (await this.matches.rankedSeatsOf(user.id)).find(({ isPresent }) => isPresent)?.match.log.header;
      if (header)
        return { ...NOT_QUEUED, game: header.game, games: [header.game], tableId: header.tableId, isReady: true };
      const [last] = await this.store.declinesOf(user.id);
      return { ...NOT_QUEUED, missedTableId: last?.missed ? last.tableId : null };
    }
    const table = entry.tableId ? await this.tables.stored(entry.tableId) : null;
    const games = table ? [table.game] : Object.keys(entry.ratings);
    const [game = ''] = games;
    return {
      game,
      games,
      tableId: table?.id ?? null,
      since: entry.joinedAt,
      readyBy: table?.readyBy ?? null,
      isReady: table?.seats[seatOf(table, user.id) ?? -1]?.ready ?? false,
      missedTableId: null,
      waiting: (await this.store.lengths()).get(game) ?? 0,
    };
  }

  /** How many wait for each game. */
  lengths(): Promise<Map<string, number>> {
    return this.store.lengths();
  }

  /** Those not yet matched, longest wait first. */
  async waiting(): Promise<{ userId: string; games: string[]; joinedAt: number }[]> {
    const entries = await this.store.waiting();
    return entries.map(({ userId, ratings, joinedAt }) => ({ userId, games: Object.keys(ratings), joinedAt }));
  }

  /** How many waits were given up on each day that had any. A day counts from 1970, in UTC. */
  givenUpSince(from: number): Promise<{ day: number; count: number }[]> {
    return this.store.givenUpSince(from);
  }

  private announce({ id }: Pick<User, 'id'>): void {
    this.changes.announce(`me ${id}`);
    this.changes.announce('listings');
  }
}
