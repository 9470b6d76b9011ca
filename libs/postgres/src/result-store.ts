import { itemAt, range } from '@crumbtrail/engine';
import { isLeaver } from '@crumbtrail/protocol';
import {
  enterResult,
  type FinishedMatch,
  isProvisional,
  PAIR_LIMIT,
  pairIn,
  type RatedSeat,
  shownRating,
  type Standing,
} from '@crumbtrail/ratings';
import { type EntityManager, In, IsNull, MoreThan, Not } from 'typeorm';
import type { Database } from './database';
import { MatchRow, MatchSeatRow, RatingRow } from './entities';
import { lockForGame } from './locks';

const MATCHES_AT_ONCE = 100;
const ROWS_AT_ONCE = 2000;

const REWRITE_MATCHES = `
  update matches set rated = entry.rated from unnest($1::text[], $2::text[]) entry (id, rated) where matches.id = entry.id`;

const REWRITE_SEATS = `
  update match_seats set rating_before = entry.before, rating_after = entry.after
  from unnest($1::text[], $2::integer[], $3::integer[], $4::integer[]) entry (id, seat, before, after)
  where (match_id, match_seats.seat) = (entry.id, entry.seat)`;

/** A ranked match as the fold entered it. */
export interface ResultEntry {
  readonly matchId: string;
  readonly seats: number;
  /** Null if it was not rated. */
  readonly rated: readonly RatedSeat[] | null;
}

/** Writes what finished matches come to: places for every match, and ratings for ranked ones. */
export class ResultStore {
  constructor(private readonly database: Database) {}

  /** Matches that have ended and are not settled yet, in order of ending. */
  async unsettled(except: readonly string[]): Promise<string[]> {
    const rows = await this.database.source.manager.find(MatchRow, {
      select: { id: true },
      where: { endedAt: Not(IsNull()), rated: IsNull(), id: Not(In(except)) },
      order: { endedAt: 'ASC', id: 'ASC' },
      take: MATCHES_AT_ONCE,
    });
    return rows.map(({ id }) => id);
  }

  /** All of it or none, and once only, however often it is asked and by however many nodes. */
  async settle(match: FinishedMatch): Promise<void> {
    const { id: matchId, game, ranked, outcome } = match;
    await this.database.source.transaction(async (manager) => {
      if (ranked) await lockForGame(manager, 'ratings', game);
      const { affected } = await manager.update(MatchRow, { id: matchId, rated: IsNull() }, { rated: 'friendly' });
      if (!affected) return;

      const { resultNumber = null, seats = null } = ranked ? await rate(manager, match) : {};
      for (const [seat, { departure, departedAt }] of match.seats.entries()) {
        const change = seats?.[seat]?.change;
        await manager.update(
          MatchSeatRow,
          { matchId, seat },
          {
            place: itemAt(outcome.places, seat),
            won: outcome.winners.includes(seat),
            departure,
            leftRankedAt: ranked && isLeaver(departure) ? departedAt : null,
            resultNumber,
            ratingBefore: change?.before ?? null,
            ratingAfter: change?.after ?? null,
          },
        );
      }
    });
  }

  /** A game's ranked results that follow the one with this number, in the order in which they were rated. */
  async rankedAfter(game: string, number: number): Promise<string[]> {
    const rows = await this.database.source.manager.find(MatchRow, {
      select: { id: true },
      where: { game, resultNumber: MoreThan(number) },
      order: { resultNumber: 'ASC' },
      take: MATCHES_AT_ONCE,
    });
    return rows.map(({ id }) => id);
  }

  /** Puts a rebuild in place of a game's ratings. False, with nothing changed, if results have come that it lacks. */
  replaceRatings(
    game: string,
    entries: readonly ResultEntry[],
    standings: ReadonlyMap<string, Standing>,
  ): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      await lockForGame(manager, 'ratings', game);
      if ((await latestNumber(manager, game)) !== entries.length) return false;
      await manager.query(REWRITE_MATCHES, [
        entries.map(({ matchId }) => matchId),
        entries.map(({ rated }) => (rated ? 'yes' : 'repeat')),
      ]);
      const seats = entries.flatMap(({ matchId, seats: count, rated }) =>
        range(count).map((seat) => ({ matchId, seat, change: rated?.[seat]?.change })),
      );
      await manager.query(REWRITE_SEATS, [
        seats.map(({ matchId }) => matchId),
        seats.map(({ seat }) => seat),
        seats.map(({ change }) => change?.before ?? null),
        seats.map(({ change }) => change?.after ?? null),
      ]);
      await manager.delete(RatingRow, { game });
      const rows = [...standings].map(([userId, standing]) => ratingRow(userId, game, standing));
      for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
        await manager.insert(RatingRow, rows.slice(start, start + ROWS_AT_ONCE));
      return true;
    });
  }
}

async function rate(
  manager: EntityManager,
  match: FinishedMatch,
): Promise<{ resultNumber: number; seats: RatedSeat[] | null }> {
  const { id, game } = match;
  const pair = pairIn(match);
  const rows = await manager.findBy(RatingRow, { game, userId: In(match.seats.map(({ userId }) => userId)) });
  const earlier = pair
    ? await manager.find(MatchRow, {
        where: { game, pair, rated: 'yes' },
        order: { endedAt: 'DESC' },
        take: PAIR_LIMIT.matches,
      })
    : [];
  const seats = enterResult(
    match,
    new Map(rows.map((row) => [row.userId, row])),
    earlier.map(({ endedAt }) => endedAt ?? 0),
  );

  const resultNumber = (await latestNumber(manager, game)) + 1;
  await manager.update(MatchRow, { id }, { rated: seats ? 'yes' : 'repeat', resultNumber, pair });
  if (seats)
    await manager.upsert(
      RatingRow,
      seats.map(({ userId, standing }) => ratingRow(userId, game, standing)),
      ['userId', 'game'],
    );
  return { resultNumber, seats };
}

async function latestNumber(manager: EntityManager, game: string): Promise<number> {
  const [latest] = await manager.query<{ max: number | null }[]>(
    'select max(result_number) from matches where game = $1',
    [game],
  );
  return latest?.max ?? 0;
}

function ratingRow(userId: string, game: string, standing: Standing): RatingRow {
  return { ...standing, userId, game, rating: shownRating(standing), provisional: isProvisional(standing) };
}
