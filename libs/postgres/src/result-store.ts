import { itemAt, type Seat } from '@crumbtrail/engine';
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
import { type EntityManager, In, IsNull, Not } from 'typeorm';
import type { Database } from './database';
import { MatchRow, MatchSeatRow, RatingRow } from './entities';
import { lockForGame } from './locks';

const MATCHES_AT_ONCE = 100;

const NUMBER_RESULT = 'update matches set rated = $2, result_number = $3, pair = $4, finish = $5 where id = $1';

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
  async settle(match: FinishedMatch, rescues: readonly { seq: number; by: Seat; of: Seat }[] = []): Promise<void> {
    const { id: matchId, game, ranked, outcome } = match;
    await this.database.source.transaction(async (manager) => {
      if (ranked) await lockForGame(manager, 'ratings', game);
      const { affected } = await manager.update(MatchRow, { id: matchId, rated: IsNull() }, { rated: 'friendly' });
      if (!affected) return;

      for (const { seq, by, of } of ranked ? rescues : []) {
        const people = [by, of].map((seat) => match.seats[seat]?.userId);
        await manager.query('insert into rescues values ($1, $2, $3, $4, $5)', [
          matchId,
          seq,
          ...people,
          match.endedAt,
        ]);
      }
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
  await manager.query(NUMBER_RESULT, [id, seats ? 'yes' : 'repeat', resultNumber, pair, JSON.stringify(match)]);
  if (seats)
    await manager.upsert(
      RatingRow,
      seats.map(({ userId, standing }) => ratingRow(userId, game, standing)),
      ['userId', 'game'],
    );
  return { resultNumber, seats };
}

export async function latestNumber(manager: EntityManager, game: string): Promise<number> {
  const [latest] = await manager.query<{ max: number | null }[]>(
    'select max(result_number) from matches where game = $1',
    [game],
  );
  return latest?.max ?? 0;
}

export function ratingRow(userId: string, game: string, standing: Standing): RatingRow {
  return { ...standing, userId, game, rating: shownRating(standing), provisional: isProvisional(standing) };
}
