import { games } from '@crumbtrail/catalog';
import { itemAt, type Seat } from '@crumbtrail/engine';
import { Database, prepared, queryIn } from '@crumbtrail/postgres';
import { isLeaver } from '@crumbtrail/protocol';
import {
  CAP_PERIOD_MS,
  companyIn,
  decisionOn,
  type FinishedMatch,
  isProvisional,
  type RatedSeat,
  rateResult,
  shownRating,
  skillsIn,
  type Standing,
} from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In, MoreThan } from 'typeorm';
import { lockRatings } from './game-lock';
import { MatchResultRow, RatingRow, RescueRow } from './ranked.entities';

const MATCHES_AT_ONCE = 100;

const UNRECORDED = `
  select id, ended_at as "endedAt" from matches where ended_at is not null and rated is null and id <> all($1)
  order by ended_at, id limit ${MATCHES_AT_ONCE}`;

/** The first node to set `rated` records the result. */
const CLAIM = prepared(`update matches set rated = 'friendly' where id = $1 and rated is null returning id`);

const PLACE_SEATS = prepared(`
  update match_seats set result_number = $2, place = placed.place, won = placed.won, departure = placed.departure,
    left_ranked_at = placed.left_ranked_at, rating_before = placed.rating_before, rating_after = placed.rating_after
  from json_populate_recordset(null::match_seats, $3) placed
  where match_seats.match_id = $1 and match_seats.seat = placed.seat
  returning match_seats.user_id as "userId"`);

const NUMBER_RESULT = `
  update matches set rated = $2, result_number = $3, pair = $4, finish = $5, is_repeat = $6, skills_before = $7
  where id = $1`;

/** Records results: places for every match, and ratings for ranked ones. */
@Injectable()
export class ResultStore {
  constructor(private readonly database: Database) {}

  /** Matches that have ended and have no recorded result, in order of ending. */
  unrecorded(except: readonly string[]): Promise<{ id: string; endedAt: number }[]> {
    return this.database.source.query(UNRECORDED, [except]);
  }

  /** Atomic and idempotent, however many nodes call it. The call that records it gets the seats' users as they are now. */
  record(
    match: FinishedMatch,
    rescues: readonly { seq: number; by: Seat; of: Seat }[] = [],
  ): Promise<{ userId: string | null }[]> {
    const { id: matchId, game, ranked, outcome } = match;
    return this.database.source.transaction(async (manager) => {
      if (ranked) await lockRatings(manager, game);
      if ((await queryIn(manager, CLAIM, [matchId])).length === 0) return [];

      const userAt = (seat: Seat): string => match.seats[seat]?.userId ?? '';
      for (const { seq, by, of } of ranked ? rescues : [])
        await manager.insert(RescueRow, { matchId, seq, byId: userAt(by), ofId: userAt(of), at: match.endedAt });
      const { resultNumber = null, seats = null } = ranked ? await rate(manager, match) : {};
      const places = match.seats.map(({ departure, departedAt }, seat) => ({
        seat,
        place: itemAt(outcome.places, seat),
        won: outcome.winners.includes(seat),
        departure,
        left_ranked_at: ranked && isLeaver(departure) ? departedAt : null,
        rating_before: seats?.[seat]?.change?.before,
        rating_after: seats?.[seat]?.change?.after,
      }));
      return queryIn<{ userId: string | null }>(manager, PLACE_SEATS, [matchId, resultNumber, JSON.stringify(places)]);
    });
  }
}

async function rate(
  manager: EntityManager,
  match: FinishedMatch,
): Promise<{ resultNumber: number; seats: RatedSeat[] | null }> {
  const { id, game } = match;
  const company = companyIn(match);
  const rows = await manager.findBy(RatingRow, { game, userId: In(match.seats.map(({ userId }) => userId)) });
  const isRepeat =
    company !== null &&
    (await manager.countBy(MatchResultRow, {
      // Every game is named, since the index begins with it.
      game: In(games.map((known) => known.id)),
      pair: company.key,
      rated: 'yes',
      endedAt: MoreThan(match.endedAt - CAP_PERIOD_MS),
    })) >= company.cap;
  const standings = new Map(rows.map((row) => [row.userId, row]));
  const seats = isRepeat ? null : rateResult(match, standings);

  const resultNumber = (await latestNumber(manager, game)) + 1;
  const decision = decisionOn(match, isRepeat);
  const [finish, skills] = [match, skillsIn(match, standings)].map((value) => JSON.stringify(value));
  await manager.query(NUMBER_RESULT, [id, decision, resultNumber, company?.key, finish, isRepeat, skills]);
  const changed = (seats ?? []).flatMap(({ userId, standing, change }) =>
    change ? ratingRow(userId, game, standing) : [],
  );
  if (changed.length > 0) await manager.upsert(RatingRow, changed, ['userId', 'game']);
  return { resultNumber, seats };
}

export async function latestNumber(manager: EntityManager, game: string): Promise<number> {
  const query = 'select max(result_number) from matches where game = $1';
  return itemAt(await manager.query<{ max: number | null }[]>(query, [game]), 0).max ?? 0;
}

export function ratingRow(userId: string, game: string, standing: Standing): RatingRow {
  return { ...standing, userId, game, rating: shownRating(standing), provisional: isProvisional(standing) };
}
